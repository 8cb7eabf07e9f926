"""The Spell of Awakening: a dead enemy Hero rises as a Zombie."""

from wyrdhouse.battle.report import Who
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.warband import offers
from wyrdhouse.warband.effects import Join
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Held, Warrior
from wyrdhouse.warband.sheet import Band, Sheet


def _necromancers(band: Band) -> list[str]:
    return [sheet.warrior.id for sheet in band.sheets if "has.spell-of-awakening" in sheet.facts]


def offer_body(after: StepContext, warrior_id: str) -> None:
    """To the first enemy who had somebody in the battle to raise it.

    If that enemy has said so in the report, he rises in the step in which he dies.
    """
    sheet = after.sheet(warrior_id)
    if sheet.warrior.rank is not Rank.HERO:
        return
    for enemy in after.opponents:
        warband = enemy.roster.id
        if not set(_necromancers(enemy)) - set(after.report.side(warband).absent):
            continue
        if after.report.count(Who(warband=warband), "raises-the-dead") and after.other(warband):
            with after.on_behalf_of(warband):
                _raise(after, _risen(sheet), ask=False)
        else:
            text = f"{sheet.warrior.name} of {after.roster.name} lies dead, and may be raised"
            after.offer("awakening", warband, text, warrior=_risen(sheet))
        return


def _risen(hero: Sheet) -> Warrior:
    return Warrior(
        id=hero.warrior.id,
        name=hero.warrior.name,
        type="zombie",
        rank=Rank.HENCHMAN,
        experience=hero.warrior.experience,
        profile=hero.profile,
        equipment=tuple(gear.but(bound=True) for gear, item in hero.items if item.slot.is_arms),
        traits=(Held(ref="ability.awakened"),),
    )


def settle(after: StepContext) -> None:
    offer = after.situation.settling
    if offer is None or offer.warrior is None:
        raise InputError("there is no body to raise")
    _raise(after, offer.warrior, ask=True)


def _raise(after: StepContext, body: Warrior, *, ask: bool) -> None:
    zombie = body.but(id=after.roster.next_id)
    rising, why = Join(warrior=zombie), RollLabel("awakening", f"Raise {zombie.name}?")
    if not _necromancers(after.band):
        after.do(f"Nobody is left to raise {zombie.name}")
    elif problem := offers.refusal(after.band, [rising], warrior_id=""):
        after.do(f"{zombie.name} cannot be raised. {problem.text}")
    elif not ask or after.player.confirm(why, "Raise him", "Let him lie"):
        rule = after.rules.source("ability.awakened.summary")
        after.do(f"{zombie.name} rises as a Zombie", rising, rule=rule)
    else:
        after.do(f"{zombie.name} is left to lie")
