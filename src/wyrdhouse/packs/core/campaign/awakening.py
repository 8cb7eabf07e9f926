"""By the Spell of Awakening, a dead enemy Hero rises as a Zombie."""

from wyrdhouse.battle.report import Who
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.warband import offers
from wyrdhouse.warband.effects import Join
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import HeldTrait, Warrior
from wyrdhouse.warband.sheet import Band, Sheet


def _necromancers(band: Band) -> list[str]:
    return [sheet.warrior.id for sheet in band.sheets if "has.spell-of-awakening" in sheet.facts]


def offer_body(context: StepContext, warrior_id: str) -> None:
    """Offer a dead Hero to the first enemy who had somebody in the battle to raise him.

    If that enemy has said so in the report, he rises in the step in which he dies.
    """
    sheet = context.sheet(warrior_id)
    if sheet.warrior.rank is not Rank.HERO:
        return
    if context.inputs.report and context.report.count(context.who(warrior_id), "laid-to-rest"):
        return
    for enemy in context.opponents:
        warband = enemy.roster.id
        if not set(_necromancers(enemy)) - set(context.report.side(warband).absent):
            continue
        if context.report.count(Who(warband=warband), "raises-the-dead") and context.other(warband):
            with context.on_behalf_of(warband):
                _raise(context, _risen(sheet), ask=False)
        else:
            text = f"{sheet.warrior.name} of {context.roster.name} lies dead, and may be raised"
            context.offer("awakening", warband, text, warrior=_risen(sheet))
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
        traits=(HeldTrait(ref="ability.awakened"),),
    )


def settle(context: StepContext) -> None:
    offer = context.inputs.settling
    if offer is None or offer.warrior is None:
        raise InputError("there is no body to raise")
    _raise(context, offer.warrior, ask=True)


def _raise(context: StepContext, body: Warrior, *, ask: bool) -> None:
    zombie = body.but(id=context.roster.next_id)
    rising, why = Join(warrior=zombie), RollLabel("awakening", f"Raise {zombie.name}?")
    if not _necromancers(context.band):
        context.do(f"Nobody is left to raise {zombie.name}")
    elif problem := offers.refusal(context.band, [rising], warrior_id=""):
        context.do(f"{zombie.name} cannot be raised. {problem.text}")
    elif not ask or context.player.confirm(why, "Raise him", "Let him lie"):
        rule = context.rules.source("ability.awakened.summary")
        context.do(f"{zombie.name} rises as a Zombie", rising, rule=rule)
    else:
        context.do(f"{zombie.name} is left to lie")
