"""The Dark Gods give Marks to their followers, and watch their leaders after each battle."""

from wyrdhouse.battle.report import OUT_OF_ACTION, Result
from wyrdhouse.campaign.charts import at_random
from wyrdhouse.campaign.injuries import INJURY_DICE, Casualty, InjuryThrow
from wyrdhouse.campaign.language.effects import use_outcome
from wyrdhouse.campaign.spells import learn_spell
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import TWO_D6
from wyrdhouse.packs.core.campaign.injuries import second_chance
from wyrdhouse.rules import Stat
from wyrdhouse.warband.effects import Effect, Equip, Join, Leave
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.recruiting import new_recruit
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.size import of_type
from wyrdhouse.warband.traits import LORE, SPELL

EYE_SCORE = Stat("eye-of-the-gods-score", "The total at which the gods take notice of him")


def eye_of_the_gods(context: StepContext, leader_id: str) -> None:
    sheet = context.sheet(leader_id)
    has_won = context.side.result is Result.WON
    bonus = _enemies_felled(context, leader_id) if has_won else _heroes_fallen(context)
    need = sheet.tally(EYE_SCORE).value - bonus
    fate = "a Mark" if has_won else "a Spawn"
    why = context.why("eye-of-the-gods", leader_id, f"Eye of the Gods, {fate} on {need}+")
    if context.dice.roll(TWO_D6, why) < need:
        context.do(f"The gods take no notice of {sheet.warrior.name}")
    elif has_won:
        use_outcome(context, "favour-of-the-gods", leader_id)
    else:
        become_a_spawn(context, leader_id)


def _enemies_felled(context: StepContext, leader_id: str) -> int:
    felled = context.report.done_by(context.who(leader_id), OUT_OF_ACTION)
    return sum(fact.amount for fact in felled if fact.who.warband != context.roster.id)


def _heroes_fallen(context: StepContext) -> int:
    fought = (context.side.roster or context.roster).warriors
    return sum(context.fell(each.id) for each in fought if each.rank is Rank.HERO)


def become_a_spawn(context: StepContext, warrior_id: str) -> None:
    """He loses all that he had, but for a Chaos artefact. A warband has room for one Spawn."""
    sheet, kind = context.sheet(warrior_id), context.rules.get(WARRIOR, "spawn-of-chaos")
    name = sheet.warrior.name
    artefacts = (gear for gear, item in sheet.items if "chaos-artefact" in item.tags)
    effects: list[Effect] = [Equip(warrior=None, gear=gear) for gear in artefacts]
    effects.append(Leave(warrior=warrior_id, fate="became a Spawn of Chaos"))
    if of_type(context.band, kind.id):
        context.do(f"{name} becomes a second Spawn of Chaos, and wanders off", *effects)
    else:
        spawn = new_recruit(context.band, kind, name=f"{name} the Spawn")
        context.do(f"{name} becomes a Spawn of Chaos", *effects, Join(warrior=spawn))


def learn_from_tchar(context: StepContext, warrior_id: str) -> None:
    """A ritual that he knows already becomes easier, as it does after an advance."""
    spells = context.rules.get(LORE, "tchar").spells
    why = context.why("ritual", warrior_id, "ritual of Tchar")
    learn_spell(context, warrior_id, context.rules.get(SPELL, at_random(context.dice, spells, why)))


def brew_ale(context: StepContext, warrior_id: str) -> None:
    ale = Equip(warrior=warrior_id, gear=Gear(item="bugmans-ale", bound=True))
    context.do(f"{context.name(warrior_id)} brews ale", ale)


@INJURY_DICE.handler
def reroll_injury(hurt: Casualty, thrown: InjuryThrow) -> InjuryThrow:
    return second_chance(hurt, thrown, "Call on Onogal?", "onogal")
