"""These are the serious injuries that data cannot describe, and the rules that avert an injury."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from wyrdhouse.battle.report import OUT_OF_ACTION
from wyrdhouse.campaign.injuries import (
    INJURY_CHART,
    INJURY_DICE,
    INJURY_RESULT,
    Casualty,
    InjuryThrow,
    as_casualty,
)
from wyrdhouse.campaign.language.effects import use_outcome
from wyrdhouse.campaign.outcomes import OUTCOME, NamedOutcome
from wyrdhouse.campaign.participation import warrior_facts
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.dice import D6, Option
from wyrdhouse.packs.core.campaign.pits import champion, wins_in_the_pits
from wyrdhouse.rules import Stat
from wyrdhouse.warband import offers
from wyrdhouse.warband.effects import Equip, Gain, Unequip
from wyrdhouse.warband.gear import is_bound
from wyrdhouse.warband.items import Slot
from wyrdhouse.warband.lists import Rank, WarriorType
from wyrdhouse.warband.roster import Gear, HeldTrait, Warrior
from wyrdhouse.warband.sheet import Band, Sheet

WORST_AFTER_THE_PITS = 35

SERIOUS_REROLLS = Stat(
    "serious-injury-rerolls", "Serious injuries that his warband may re-roll after each battle"
)
REROLLS_USED = StepVariable("serious-injury-rerolls", 0)


def _casualty(context: StepContext, warrior_id: str) -> Casualty:
    casualty = as_casualty(context, warrior_id)
    assert casualty is not None, "only a warrior with an injury chart can suffer its results"
    return casualty


def multiple_injuries(context: StepContext, warrior_id: str) -> None:
    casualty = _casualty(context, warrior_id)
    rows = (context.rules.get(OUTCOME, each) for each in casualty.chart.rows.values())
    if all("never-multiple" in row.tags for row in rows):
        return
    wounds = context.dice.roll(D6, casualty.why("Multiple Injuries, how many"))
    for wound in range(1, wounds + 1):
        if not context.roster.find(warrior_id):
            return
        result = casualty.read(casualty.throw(f"injury {wound} of {wounds}"))
        while "never-multiple" in result.tags:
            result = casualty.read(
                casualty.throw(f"injury {wound} of {wounds} again, not {result.name}")
            )
        casualty.suffer(result)


def pit_fight(context: StepContext, warrior_id: str) -> None:
    casualty = _casualty(context, warrior_id)
    has_won = _fought_or_told(casualty)
    if not has_won:
        faces = casualty.throw("beaten in the pits")
        if casualty.chart.roll.total(faces) <= WORST_AFTER_THE_PITS:
            casualty.suffer(casualty.read(faces))
    if context.roster.find(warrior_id):
        use_outcome(context, "pit-fight-won" if has_won else "pit-fight-lost", warrior_id)


def _fought_or_told(casualty: Casualty) -> bool:
    why = casualty.why("sold to the pits. Fight a Pit Fighter; roll off to charge", "pit-fight")
    options: list[Option[bool | WarriorType]] = [
        Option("won", "He won", True),
        Option("lost", "He lost", False),
    ]
    if enemy := champion(casualty.context):
        options.insert(0, Option("roll", "Roll the fight for me", enemy, "Under the club's rules"))
    told = casualty.context.player.choose(why, options)
    return (
        told
        if isinstance(told, bool)
        else wins_in_the_pits(casualty.context, casualty.warrior, told)
    )


def stash_excess(context: StepContext, warrior_id: str) -> None:
    """Put away the arms that he can no longer carry. He keeps the first that he can."""
    sheet = context.sheet(warrior_id)
    for gear in _excess(sheet):
        text = f"{sheet.warrior.name} can no longer carry it"
        stashed = [] if is_bound(context.rules, gear) else [Equip(warrior=None, gear=gear)]
        context.do(text, Unequip(warrior=warrior_id, gear=gear), *stashed)


def _excess(sheet: Sheet) -> Iterator[Gear]:
    if sheet.type and sheet.type.kits:
        return
    shields_last = sorted(sheet.items, key=lambda pair: pair[1].slot is Slot.SHIELD)
    arms = [gear for gear, item in shields_last if item.slot.is_wielded and not gear.bound]
    kept = sheet.warrior.but(equipment=tuple(g for g in sheet.warrior.equipment if g not in arms))
    for gear in arms:
        if offers.may_carry(_as(sheet, kept), gear):
            kept = kept.but(equipment=(*kept.equipment, gear))
        else:
            yield gear


def _as(sheet: Sheet, warrior: Warrior) -> Sheet:
    roster = sheet.band.roster
    warriors = tuple(warrior if each.id == warrior.id else each for each in roster.warriors)
    return Band(sheet.rules, roster.but(warriors=warriors)).sheet(warrior.id)


class Assailant(NamedTuple):
    band: Band
    warrior: Warrior | None


def assailant(context: StepContext, warrior_id: str) -> Assailant | None:
    """Return the enemy who felled him. If the report names none, the player picks the warband."""
    for fact in context.report.about(context.who(warrior_id), OUT_OF_ACTION):
        for band in context.opponents:
            if fact.by and fact.by.warband == band.roster.id:
                return Assailant(band, band.roster.find(fact.by.warrior or ""))
    options = [Option(b.roster.id, b.roster.name, Assailant(b, None)) for b in context.opponents]
    why = context.why("assailant", warrior_id, "at whose hands?")
    return context.player.choose(why, options) if options else None


_Hated = Literal["culprit", "leader", "warband", "list"]


def _hate(whom: _Hated, context: StepContext, warrior_id: str) -> None:
    """Give Bitter Enmity. Hatred passes from a henchman to his leader, or else to his warband."""
    if (enemy := assailant(context, warrior_id)) is None:
        return
    roster, hated = enemy.band.roster, enemy.warrior
    if whom != "culprit" or hated is None or hated.rank is Rank.HENCHMAN:
        hated = roster.find(roster.leader or "")
    if whom == "list":
        kind = enemy.band.list.name if enemy.band.list else roster.list
        about, note = f"list:{roster.list}", f"every {kind} warband"
    elif whom == "warband" or hated is None:
        about, note = f"warband:{roster.id}", roster.name
    else:
        about, note = f"warrior:{roster.id}/{hated.id}", f"{hated.name} of {roster.name}"
    held = HeldTrait(ref="injury.bitter-enmity", about=about, note=note)
    context.do(f"{context.name(warrior_id)} now hates {note}", Gain(warrior=warrior_id, trait=held))


hate_culprit = partial(_hate, "culprit")
hate_leader = partial(_hate, "leader")
hate_warband = partial(_hate, "warband")
hate_list = partial(_hate, "list")


def is_worth_rerolling(casualty: Casualty, thrown: InjuryThrow) -> bool:
    """Nobody is asked whether he would like to lose a good result."""
    return not thrown.is_final and "harmless" not in casualty.read(thrown.faces).tags


def second_chance(casualty: Casualty, thrown: InjuryThrow, question: str, key: str) -> InjuryThrow:
    why = casualty.why(f"{casualty.read(thrown.faces).name}. {question}", key)
    player = casualty.context.player
    if is_worth_rerolling(casualty, thrown) and player.confirm(why, "Roll again", "Keep it"):
        return InjuryThrow(casualty.throw("injury roll again"), is_final=True)
    return thrown


@INJURY_DICE.handler
def extra_tough(casualty: Casualty, thrown: InjuryThrow) -> InjuryThrow:
    return second_chance(casualty, thrown, "Use Extra Tough?", "extra-tough")


@INJURY_DICE.handler_at(2)
def warbands_reroll(casualty: Casualty, thrown: InjuryThrow) -> InjuryThrow:
    """It is offered last, since a re-roll of his own costs the others nothing."""
    context, used = casualty.context, casualty.context.recall(REROLLS_USED)
    left = (
        casualty.sheet.tally(SERIOUS_REROLLS, warrior_facts(context, casualty.warrior)).value - used
    )
    if left <= 0 or casualty.chart is not context.rules.get(INJURY_CHART, "serious").chart:
        return thrown
    again = second_chance(casualty, thrown, f"Use a re-roll? {left} left", "warband-reroll")
    if again is not thrown:
        context.remember(REROLLS_USED, used + 1)
    return again


@INJURY_RESULT.handler
def guarded_by_bear(casualty: Casualty, result: NamedOutcome | None) -> NamedOutcome | None:
    context = casualty.context
    bears = (s.warrior for s in context.band.sheets if "has.fiercely-loyal" in s.facts)
    if result and "left-behind" in result.tags:
        for bear in bears:
            if context.took_part(bear.id) and not context.fell(bear.id):
                context.do(
                    f"{bear.name} stands over {casualty.sheet.warrior.name}: not {result.name}"
                )
                return context.rules.get(OUTCOME, "full-recovery")
    return result
