"""Reads a scenario's victory for what each side would like more of, or less."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from wyrdhouse.battle.facts import FACT
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.markers import MarkerCount
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.report import ROLE
from wyrdhouse.battle.scenarios import SCENARIOS, awards_of
from wyrdhouse.battle.scenarios.goals import Ending, Judged
from wyrdhouse.battle.scenarios.zones import IN
from wyrdhouse.rules import Ruleset, Term
from wyrdhouse.rules.amounts import Arithmetic, Comparison, Expression
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.language.battle_effects import NoteFact
from wyrdhouse.rules.language.control import If
from wyrdhouse.rules.language.reactions import Reaction
from wyrdhouse.rules.language.verb import walk
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate

_GOOD_FOR_IT = {Ending.WIN: True, Ending.LOSE: False, Ending.ROUT: False}
"""The other results favour nobody."""
_OF_THE_ENEMY = (Whom.ENEMY, Whom.OPPONENT)


class Measure(NamedTuple):
    """A way to win counts this, and a warband that it concerns wants it to rise or to fall."""

    counted: str | Target
    rises: bool
    enough: float | None = None
    """The count is compared with this plain number."""
    is_a_race: bool = False
    """The battle ends as soon as it is reached."""


class Wish(NamedTuple):
    """One side wants a count to rise or to fall."""

    counted: str | Target
    rises: bool
    is_ours: bool
    """It is a count of that side's own, and not of its enemy's."""
    viewer: Side
    """The count is made from this warband's point of view."""
    enough: float | None
    is_a_race: bool


def wishes(game: Game, side: Side) -> list[Wish]:
    """Return what helps a side to win, and what keeps its enemies from winning."""
    camp, found = game.progress.camp(side.id), []
    for viewer in (side, *(s for s in game.sides.values() if s.id not in camp and not s.rout)):
        is_us = viewer is side
        for each in _measures(game.rules, game.progress.scenario, viewer.role):
            for counted, is_its_own in _owners(each.counted):
                rises, is_ours = each.rises == is_us, is_its_own == is_us
                found.append(Wish(counted, rises, is_ours, viewer, each.enough, each.is_a_race))
    return found


def _owners(counted: str | Target) -> list[tuple[str | Target, bool]]:
    """Return a count without the word for whose it is, and whether it is the viewer's."""
    if isinstance(counted, Target):
        return [(counted, counted.whom not in _OF_THE_ENEMY)]
    word, _, rest = counted.partition(".")
    owners = {"warband": [True], "opponent": [False], "battle": [True, False]}
    return [(rest, each) for each in owners[word]] if word in owners else [(counted, True)]


def direction(game: Game, side: Side, number: str, *, of_ours: bool = True) -> int:
    """Return 1 if a side wants that number to rise, -1 if to fall, and 0 if it does not mind."""
    minded = (w for w in wishes(game, side) if w.counted == number and w.is_ours == of_ours)
    return next((1 if wish.rises else -1 for wish in minded), 0)


def is_rewarded(game: Game, fact: str) -> bool:
    return fact in _rewarded_facts(game.rules, game.progress.scenario)


@per_ruleset(16)
def _rewarded_facts(rules: Ruleset, scenario_id: str) -> frozenset[str | None]:
    own = (each for each in awards_of(rules, scenario_id) if not (each.general or each.at_once))
    return frozenset(award.fact for award in own if award.experience >= 0)


@per_ruleset(32)
def _measures(rules: Ruleset, scenario_id: str, role: str) -> list[Measure]:
    scenario, found = rules.find(SCENARIOS, scenario_id), list[Measure]()
    for victory in scenario.victory if scenario else ():
        if victory.role in ("", role) and victory.result in _GOOD_FOR_IT:
            is_good = _GOOD_FOR_IT[victory.result]
            most = _in_amount(victory.most.expression, is_good) if victory.most else ()
            is_a_race = victory.judged is Judged.ONCE
            every = (*_in_condition(victory.when, is_good), *most)
            found += (each._replace(is_a_race=is_a_race) for each in every)
    wanted = {each.counted for each in found if each.rises}
    for reaction in scenario.reacts if scenario else ():
        if all(each == ROLE.of(role) for each in _named(reaction.when, ROLE)):
            found += filter(_is_of_ground, _in_scoring(reaction, wanted))
    return found


def _named(condition: Predicate, term: Term) -> list[str]:
    return sorted(each for each in condition.required if each.startswith(term.of("")))


def _in_scoring(reaction: Reaction, wanted: Container[str | Target]) -> Iterator[Measure]:
    """Yield what a reaction asks for, if it adds to one of those facts."""
    verbs = list(walk(reaction.do))
    for note in (v for v in verbs if isinstance(v, NoteFact) and FACT.ref(v.note) in wanted):
        amount = note.number.expression
        if note.to or (isinstance(amount, int | float) and amount <= 0):
            continue
        counts = list(_in_amount(amount, rises=True))
        if any(each.counted == FACT.ref(note.note) for each in counts):
            continue  # It resets the count.
        yield from counts
        branches = (v.if_ for v in verbs if isinstance(v, If) and note in walk(v.then))
        for condition in (reaction.when, note.when, *branches):
            yield from _in_condition(condition, should_hold=True)
            for term in _named(condition, IN):
                yield Measure(Target(Whom.WARRIOR, zone=term.removeprefix(IN.of(""))), rises=True)


def _is_of_ground(measure: Measure) -> bool:
    """Tell whether it counts the models in a zone, or the markers that are held."""
    if isinstance(measure.counted, Target):
        return bool(measure.counted.zone)
    return measure.counted.partition(".")[0] in (MarkerCount.CONTROLLED, MarkerCount.CARRIED)


def _in_condition(condition: Predicate, should_hold: bool) -> Iterator[Measure]:
    for comparison in condition.comparisons:
        yield from _in_comparison(comparison, should_hold)
    for inner in (each for group in condition.either for each in group):
        yield from _in_condition(inner, should_hold)
    for inner in condition.unless:
        yield from _in_condition(inner, not should_hold)


def _in_comparison(comparison: Comparison, should_hold: bool) -> Iterator[Measure]:
    """A count that must equal 0 should fall, and one that must equal anything else should rise."""
    left, right = comparison.left.expression, comparison.right.expression
    equalities = {"=": right != 0, "!=": right == 0}
    left_rises = equalities.get(comparison.relation, ">" in comparison.relation) == should_hold
    for amount, bound, rises in ((left, right, left_rises), (right, left, not left_rises)):
        enough = bound + (len(comparison.relation) == 1) if isinstance(bound, int | float) else None
        yield from (each._replace(enough=enough) for each in _in_amount(amount, rises))


def _in_amount(amount: Expression, rises: bool) -> Iterator[Measure]:
    if isinstance(amount, str | Target):
        yield Measure(amount, rises)
    elif isinstance(amount, Arithmetic):
        for place, operand in enumerate(amount.operands):
            counts_against = bool(place) and amount.operator in ("-", "/")
            yield from _in_amount(operand, rises != counts_against)
