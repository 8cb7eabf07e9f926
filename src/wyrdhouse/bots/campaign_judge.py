"""The campaign bot's worth of each verb between battles, in gold crowns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from wyrdhouse.bots import valuation
from wyrdhouse.bots.forecast import ForecastScope, foresee
from wyrdhouse.bots.valuation import BATTLES_AHEAD, LASTING_BONUS, PLAIN_WARRIOR, SHARD
from wyrdhouse.campaign import outcomes
from wyrdhouse.campaign.injuries import InjuryChart, InjuryRoll
from wyrdhouse.campaign.language.scope import CampaignScope
from wyrdhouse.combat.check_dice import dice_for
from wyrdhouse.combat.checks import TEST
from wyrdhouse.dice import Dice, Enumerator, Option, RollLabel
from wyrdhouse.rules import Entry, Facts, Ruleset, Value
from wyrdhouse.rules.language import campaign_effects, control, effects
from wyrdhouse.rules.language.fields import Duration, Ends
from wyrdhouse.rules.language.scope import Chain, Scope
from wyrdhouse.rules.language.verb import Prospect, Verb
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.warband import tracks
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.quantities import CHARACTERISTIC_NAMES
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.terms import HERO
from wyrdhouse.warband.traits import INJURY

T = TypeVar("T")
_Scope = ForecastScope[Any]

# These are a player's habits, not rules.
_ADVANCE = 30
_A_SAVING = 1
"""A point of experience that leads to no advance is worth this much."""
_A_LIFE = 100
"""A Hero who is not yet known is worth this much."""
_AT_RISK = 0.3
"""An injury roll costs this share of a warrior."""


def worth_of(prospect: Prospect) -> float:
    """Return the worth of an option to the warband whose step it is."""
    return foresee(prospect, _JUDGE)


def worth_to_anyone(rules: Ruleset, verbs: Sequence[Verb]) -> float:
    """Return the worth of verbs for a warband of which nothing is known."""
    anyone = _Anyone(rules=rules, he=0, to=0, rule="", label=RollLabel("", ""), chain=Chain())
    return worth_of(Prospect(verbs, anyone))


@dataclass(frozen=True, kw_only=True)
class _Anyone(Scope[int]):
    """In it, every target is one Hero. It is only ever read."""

    rules: Ruleset

    @property
    def dice(self) -> Dice:
        raise NotImplementedError

    def choose(self, why: RollLabel, options: Sequence[Option[T]]) -> T:
        raise NotImplementedError

    def apply(self, verb: Value) -> bool:
        raise NotImplementedError

    def say(self, text: str) -> None:
        raise NotImplementedError

    def option(self, subject: int) -> Option[int]:
        return Option("", "", subject)

    def facts_of(self, subject: int) -> Facts:
        return {HERO.id}

    def number_of(self, subject: int, name: str) -> float:
        return 1

    def candidates(self, whom: Whom) -> Sequence[int]:
        return [0]

    def near(self, among: Sequence[int], target: Target, inches: float | None) -> Sequence[int]:
        return among

    def entry(self, ref: str) -> Entry | None:
        return self.rules.entry(ref)


def _sheet(scope: _Scope) -> Sheet | None:
    return scope.origin.sheet_of(scope.to) if isinstance(scope.origin, CampaignScope) else None


def _life(sheet: Sheet | None) -> float:
    return valuation.worth(sheet) + _ADVANCE * len(sheet.warrior.advances) if sheet else _A_LIFE


class _CampaignJudge:
    def is_ours(self, scope: _Scope) -> bool:
        origin = scope.origin
        return not isinstance(origin, CampaignScope) or scope.to.warband == origin.context.roster.id

    def worth(self, verb: Value, scope: _Scope) -> float:
        if (held := _of_an_outcome(verb, scope)) is not None:
            return held
        own = _resources(verb, scope) + _change(verb, scope) + _second_chance(verb, scope)
        return own if self.is_ours(scope) else -own / 2

    def chance(self, verb: Value, scope: _Scope) -> float:
        if not (isinstance(verb, control.TakeTest) and (sheet := _sheet(scope))):
            return 1 / 2
        on = CHARACTERISTIC_NAMES.get(verb.test.lower()) or sheet.rules.get(TEST, verb.test).on
        value = sheet.profile.of(on) + (scope.amount(verb.modifier) if verb.modifier else 0)
        thrown = dice_for(sheet.rules, on, sheet.facts)
        return Enumerator().odds(thrown.passes, value, scope.label).get(True, 0)


_JUDGE = _CampaignJudge()


def _of_an_outcome(verb: Value, scope: _Scope) -> float | None:
    """Value the verbs that an outcome's own keys compile to, which hold other verbs."""
    match verb:
        case outcomes.ApplyOutcome(outcome=None):
            named = scope.entry(verb.ref)
            return scope.expect(named.verbs) if isinstance(named, control.Routine) else 0
        case outcomes.ApplyOutcome(outcome=outcomes.Outcome() as outcome):
            whom = Whom.LEADER if outcome.to == "leader" else Whom.HERO
            open_to = map(scope.about, scope.candidates(whom)) if outcome.to else [scope]
            able = (each for each in open_to if each.holds(outcome.among))
            worths = (each.expect((*outcome.changes, *outcome.sequel)) for each in able)
            return max(worths, default=0) * (7 - outcome.on) / 6 if scope.holds(outcome.when) else 0
        case outcomes.RollOnChart():
            row = verb.chart.table.read(scope.dice.roll(verb.chart.table.roll, scope.label))
            return scope.expect([outcomes.ApplyOutcome.of(row)])
        case outcomes.PickOutcome():
            cases = [each for each in verb.cases if scope.holds(each.when)]
            open_cases = cases if verb.is_asked else cases[:1]
            return max((scope.expect([outcomes.ApplyOutcome.of(c)]) for c in open_cases), default=0)
        case outcomes.ShareExperience():
            return valuation.EXPERIENCE * scope.amount(verb.points)
    return None


def _resources(verb: Value, scope: _Scope) -> float:
    total = 0.0
    for name, amount in effects.resources_of(verb).items():
        rate = (
            _a_point(_sheet(scope))
            if name == "experience"
            else {"gold": 1, "wyrdstone": SHARD}.get(name, 0)
        )
        total += rate * scope.amount(amount)
    return total if isinstance(verb, effects.Increase) else -total


def _a_point(sheet: Sheet | None) -> float:
    """A point is a share of his next advance, which counts for half as it is yet to come."""
    if sheet is None:
        return valuation.EXPERIENCE
    position = tracks.experience(sheet)
    if position.next_level is None:
        return _A_SAVING
    last = max((box for box in position.ladder.levels if box <= position.marked), default=0)
    boxes = position.next_level * position.rate - last
    return _ADVANCE / 2 * position.rate / max(1, boxes) * sheet.warrior.count


def _share_ahead(until: Duration | None, scope: _Scope) -> float:
    if until is None or until.ends is Ends.NEVER:
        return 1
    return min(1, (scope.amount(until.times) if until.ends is Ends.BATTLE else 1) / BATTLES_AHEAD)


def _holding(ref: str, scope: _Scope) -> float:
    """Value having a trait or an item. Where no fight shows its effect, its kind decides."""
    entry, sheet = scope.entry(ref), _sheet(scope)
    if isinstance(entry, Item):
        return max((entry.cost or 0) / 2, LASTING_BONUS / 2)
    shown = sheet and (valuation.gain_from_trait(sheet, ref) or valuation.gain_in_duels(sheet, ref))
    return shown or LASTING_BONUS / (-2 if ref.startswith(INJURY.ref("")) else 2)


def _change(verb: Value, scope: _Scope) -> float:
    sheet = _sheet(scope)
    match verb:
        case effects.Give():
            each = _holding(verb.give, scope) * _share_ahead(verb.until, scope)
            return each * scope.amount(verb.number)
        case effects.Take():
            has = sheet is None or any(t.ref == verb.take for t in sheet.trait_set.traits)
            return -_holding(verb.take, scope) * (has or isinstance(scope.entry(verb.take), Item))
        case effects.Boost():
            points = sum(map(scope.amount, verb.boost.values()))
            return _ADVANCE * points * _share_ahead(verb.until, scope)
        case campaign_effects.RecruitWarriors():
            return PLAIN_WARRIOR * scope.amount(verb.number)
        case campaign_effects.MissBattles():
            return -_life(sheet) / BATTLES_AHEAD * scope.amount(verb.miss)
        case campaign_effects.Forget():
            return -_ADVANCE * scope.amount(verb.number)
        case effects.LeaveRoster():
            return -_life(sheet)
    return _by_sort(verb, scope)


def _by_sort(verb: Value, scope: _Scope) -> float:
    """Value a verb whose result is not yet known by the sort of thing that it brings."""
    used = scope.entry(verb.use) if isinstance(verb, control.Use) else None
    if isinstance(verb, effects.Injure) or isinstance(used, InjuryChart):
        return -_AT_RISK * _life(_sheet(scope))
    if used or isinstance(
        verb, campaign_effects.TakeAdvance | campaign_effects.Learn | campaign_effects.Promote
    ):
        return _ADVANCE
    if isinstance(verb, campaign_effects.Discard):
        return 0 if verb.stash else -LASTING_BONUS
    if isinstance(verb, campaign_effects.Plunder | campaign_effects.Steal):
        return LASTING_BONUS
    if isinstance(verb, campaign_effects.Explore):
        return SHARD * len(verb.explore.totals()) / 6
    # Python that runs for a warband is mostly a windfall. For a warrior it may as well be a fate.
    return LASTING_BONUS * (isinstance(verb, effects.RunCode) and _sheet(scope) is None)


def _second_chance(verb: Value, scope: _Scope) -> float:
    """Value a change to an injury roll by what it does to the result."""
    roll = scope.origin.matter if isinstance(scope.origin, CampaignScope) else None
    changes = (
        campaign_effects.RerollResult
        | campaign_effects.AdjustInjury
        | campaign_effects.ReplaceInjury
        | control.Cancel
    )
    if not isinstance(verb, changes):
        return 0
    if not isinstance(roll, InjuryRoll):
        # One advance is taken to be as good as another.
        return 0 if isinstance(verb, campaign_effects.RerollResult) else LASTING_BONUS
    table, modifier = roll.casualty.chart.table, roll.casualty.modifier

    def result(ref: str) -> float:
        return scope.expect([outcomes.ApplyOutcome.model_construct(ref=ref)])

    def at(score: int) -> float:
        return result(outcomes.OUTCOME.ref(table.read(score)))

    def afresh(more: int = 0) -> float:
        return sum(p * at(score + modifier + more) for score, p in table.roll.chances().items())

    now = result(roll.result.ref) if roll.result else afresh()
    match verb:
        case campaign_effects.RerollResult():
            return afresh() - now
        case campaign_effects.AdjustInjury():
            score, more = roll.numbers.get("score"), scope.amount(verb.adjust)
            return (afresh(more) if score is None else at(score + more)) - now
        case campaign_effects.ReplaceInjury():
            return result(verb.instead) - now
    return -now
