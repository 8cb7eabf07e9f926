"""This module rolls a warband's exploration dice, lets it change them, and gives the finds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import fmean
from typing import Annotated, NamedTuple

from pydantic import Field, NonNegativeInt, PositiveInt

from wyrdhouse.campaign.language import events
from wyrdhouse.campaign.language.events import Occurrence
from wyrdhouse.campaign.language.numbers import SHARDS_FOUND
from wyrdhouse.campaign.language.results import resolve
from wyrdhouse.campaign.language.scope import CampaignScope, carry_out
from wyrdhouse.campaign.outcomes import HasOutcome
from wyrdhouse.campaign.participation import band_tally, house_rule_in, house_rule_on, participation
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Dice, Option, Roll, RollLabel
from wyrdhouse.rules import Chart, Count, Entry, Flag, Kind, Ruleset, Stat, Tally, Term
from wyrdhouse.rules.language.campaign_effects import Explore
from wyrdhouse.rules.language.scope import Memory
from wyrdhouse.warband.effects import Wyrdstone
from wyrdhouse.warband.wording import plural

FACES = range(1, 7)

SEARCH_DICE = Count("search-dice", "Exploration dice that a warrior rolls")
SEARCH_SPARES = Count("search-spares", "Further dice that he rolls, to choose his own from")
DICE = Count("exploration-dice", "Exploration dice that the warband rolls, beside its searchers'")
SPARES = Count("exploration-spares", "Further dice that the warband rolls; as many are discarded")
REROLLS = Count("exploration-rerolls", "Exploration dice that may be re-rolled")
NUDGES = Count("exploration-nudges", "Times that an exploration die may be raised or lowered by 1")
PICKS = Count("exploration-picks", "Further dice whose faces the player picks, after the roll")
MATCHES = Count("exploration-matches", "Exploration dice that may be turned to match another")
RETRY = Flag("exploration-retry", "All the exploration dice may be thrown again, once")
BONUS = Stat("exploration-roll", "Added to the total of the exploration dice, for the shards found")
SHARDS = Stat("exploration-shards", "Shards found beside those that the dice give")

THROW = "exploration"
"""The exploration dice are asked for under this key."""


class Exploration(Entry):
    keep: PositiveInt
    """At most this many dice count."""
    shards: Chart[NonNegativeInt]
    """The total of the dice kept is looked up on this chart."""


class Find(Entry, HasOutcome):
    """A find is what a set of equal dice turns up."""

    dice: Annotated[int, Field(ge=2)]
    face: Annotated[int, Field(ge=1, le=6)]


EXPLORATION = Kind("exploration", Exploration)
FIND = Kind("find", Find)
TURNED_UP = Term("find", "The find that the exploration dice have turned up", names=("find",))

Faces = tuple[int, ...]


class ExplorationResult(NamedTuple):
    shards: int
    find: Find | None

    def __str__(self) -> str:
        return plural(self.shards, "shard") + (f", {self.find.name}" if self.find else "")


class DiceOption(NamedTuple):
    """Keeping or changing dice leads to one of these results, each as likely as the next."""

    rules: Ruleset
    results: tuple[ExplorationResult, ...]
    faces: Faces = ()
    """These dice are kept or changed."""
    becomes: int | None = None
    """The die is turned to this face. None means that it is re-rolled."""


@dataclass(frozen=True)
class ExplorationCharts:
    rules: Ruleset
    chart: Exploration
    bonus: int = 0

    def result(self, faces: Faces) -> ExplorationResult:
        """Read the dice. The larger set wins, and between equal sets the higher face."""
        if not faces:
            return ExplorationResult(0, None)
        best = max((count, face) for face, count in Counter(faces).items())
        find = self.rules.derived(_finds).get(best)
        return ExplorationResult(self.chart.shards.table.read(sum(faces) + self.bonus), find)


def _finds(rules: Ruleset) -> dict[tuple[int, int], Find]:
    return {(find.dice, find.face): find for find in rules.all(FIND)}


def search(dice: Dice, charts: ExplorationCharts, count: int) -> ExplorationResult:
    """Roll `count` dice for the odds. The highest are kept, and none is changed."""
    return charts.result(_throw(dice, count)[: charts.chart.keep])


def explore(context: StepContext, chart: Exploration) -> None:
    charts = ExplorationCharts(context.rules, chart, band_tally(context, BONUS).value)
    dice = Memory({"dice": exploration_dice(context)})
    if Occurrence(context, events.EXPLORING, dice).comes_to_the_warband():
        if charts.bonus:
            bonus = band_tally(context, BONUS)
            context.do(f"Added to the total: {bonus}", rule=house_rule_in(context, bonus))
        faces = _kept(context, charts)
        if is_retried := _retries(context, charts, faces):
            faces = _kept(context, charts)
        faces = _improved(context, charts, faces, may_reroll=not is_retried)
        result = charts.result(_with_picked_dice(context, charts, faces))
        _bring_home(context, result, band_tally(context, SHARDS))
    Occurrence(context, events.EXPLORED).comes_to_the_warband()


@carry_out.register
def _explore(verb: Explore, scope: CampaignScope) -> None:
    """These dice are beside the usual ones, so they are not changed, and bring no extra shards."""
    rules, roll = scope.context.rules, verb.explore
    charts = ExplorationCharts(rules, rules.first(EXPLORATION))
    faces = scope.dice.pool(roll, scope.why("explore", "exploration dice"))
    faces = faces[: roll.keep] if roll.keep > 0 else faces[roll.keep :]
    _bring_home(scope.context, charts.result(faces[: charts.chart.keep]), Tally(0))


def _bring_home(context: StepContext, result: ExplorationResult, extra: Tally) -> None:
    before = context.roster.wyrdstone
    if result.shards:
        context.do(f"Found {plural(result.shards, 'shard')}", Wyrdstone(amount=result.shards))
    if shards := max(extra.value, -result.shards):
        context.do(f"Shards: {extra}", Wyrdstone(amount=shards), rule=house_rule_in(context, extra))
    if result.find:
        rule = house_rule_on(context, result.find)
        context.do(f"{result.find.name}. {result.find.summary}".strip(), rule=rule)
        turned_up = Occurrence(context, events.FINDS, terms=TURNED_UP.about(result.find))
        if turned_up.comes_to_the_warband():
            resolve(context, result.find.verbs, RollLabel("find", result.find.name), rule=rule)
    if found := context.roster.wyrdstone - before:
        context.remember(SHARDS_FOUND, context.recall(SHARDS_FOUND) + found)


def _throw(dice: Dice, count: int) -> Faces:
    why = RollLabel(THROW, f"Exploration: {plural(count, 'die', 'dice')}")
    return dice.pool(Roll(count), why) if count > 0 else ()


def exploration_dice(context: StepContext) -> int:
    """Return how many dice the warband explores with, before any spares."""
    own = (
        sheet.tally(SEARCH_DICE, participation(context, sheet)).value
        for sheet in context.band.sheets
    )
    return max(0, sum(max(0, dice) for dice in own) + band_tally(context, DICE).value)


def _kept(context: StepContext, charts: ExplorationCharts) -> Faces:
    """Roll every die, and keep as many as count. A warrior who has spares rolls apart."""
    together, apart = 0, []
    for sheet in context.band.sheets:
        facts = participation(context, sheet)
        own = max(0, sheet.tally(SEARCH_DICE, facts).value)
        spares = sheet.tally(SEARCH_SPARES, facts).value if own else 0
        if spares > 0:
            apart.append((sheet.warrior, own, spares))
        else:
            together += own
    extra, spare = band_tally(context, DICE), band_tally(context, SPARES)
    searchers = together + sum(own for _, own, _ in apart)
    count = exploration_dice(context)
    if count <= 0:
        context.do("Nobody is left to search the ruins", rule=house_rule_in(context, extra))
        return ()
    reasons = ", ".join([f"Searchers {searchers}", *map(str, (*extra.parts, *spare.parts))])
    context.do(f"Dice: {reasons}", rule=house_rule_in(context, extra))
    faces = _throw(context.dice, together + extra.value + max(0, spare.value))
    for warrior, own, spares in apart:
        why = RollLabel(f"search-spares/{warrior.id}", f"{warrior.name} searches")
        rolled = context.dice.pool(Roll(own + spares), why)
        faces = _keep(context, charts, rolled, own, f"{warrior.name}: which die counts?", faces)
    keep = min(count, charts.chart.keep)
    return _keep(context, charts, faces, keep, f"Keep which {keep} of {_shown(faces)}?")


def _with_picked_dice(context: StepContext, charts: ExplorationCharts, faces: Faces) -> Faces:
    """Add each die whose face the player picks. If that makes too many, he keeps what he likes."""
    for number in range(band_tally(context, PICKS).value):
        ways = {face: _sorted((*faces, face)) for face in reversed(FACES)}
        options = [
            Option(str(n), f"A {n}", way, str(charts.result(way))) for n, way in ways.items()
        ]
        why = RollLabel(f"picked-die/{number}", f"Which face joins {_shown(faces)}?")
        faces = context.player.choose(why, options)
        if len(faces) > (keep := charts.chart.keep):
            faces = _keep(context, charts, faces, keep, f"Keep which {keep} of {_shown(faces)}?")
    return faces


def _keep(
    context: StepContext,
    charts: ExplorationCharts,
    rolled: Faces,
    keep: int,
    text: str,
    beside: Faces = (),
) -> Faces:
    """Ask which dice to keep. The highest are offered first."""
    options = []
    for kept in _ways_to_keep(rolled, min(keep, len(rolled))):
        faces = _sorted((*beside, *kept))
        result = charts.result(faces[: charts.chart.keep])
        key = "".join(map(str, kept))
        options.append(
            Option(key, _shown(kept), DiceOption(charts.rules, (result,), faces), str(result))
        )
    return context.player.choose(RollLabel("keep-dice", text), options).faces


def _ways_to_keep(rolled: Faces, keep: int) -> Iterator[Faces]:
    """Dice that show the same face are alike, so a large pool still has few ways.

    >>> list(_ways_to_keep((6, 6, 6, 2), 2))
    [(6, 6), (6, 2)]
    """
    if not keep:
        yield ()
        return
    for index, face in enumerate(rolled[: len(rolled) - keep + 1]):
        if face not in rolled[:index]:
            yield from ((face, *rest) for rest in _ways_to_keep(rolled[index + 1 :], keep - 1))


def _retries(context: StepContext, charts: ExplorationCharts, faces: Faces) -> bool:
    """Ask whether all the dice are thrown again. Below an average total, that is offered first."""
    if not (faces and band_tally(context, RETRY)):
        return False
    keep = Option("keep", f"Keep {_shown(faces)}", False, str(charts.result(faces)))
    again = Option("again", "Throw them all again", True)
    options = [again, keep] if fmean(faces) < fmean(FACES) else [keep, again]
    return context.player.choose(RollLabel("retry-dice", "Throw all the dice again?"), options)


def _improved(
    context: StepContext, charts: ExplorationCharts, faces: Faces, *, may_reroll: bool
) -> Faces:
    """Offer re-rolls and adjustments, in any order. A die is never re-rolled twice."""
    rerolls, nudges = band_tally(context, REROLLS).value, band_tally(context, NUDGES).value
    matches = band_tally(context, MATCHES).value
    fresh, rerolled = ([*faces], []) if may_reroll else ([], [*faces])
    while True:
        faces = _sorted((*fresh, *rerolled))
        result = charts.result(faces)
        matching = list(_matches(charts, faces, matches)) if matches > 0 else []
        options = [
            Option(
                "keep", f"Keep {_shown(faces)}", DiceOption(charts.rules, (result,)), str(result)
            ),
            *(_rerolls(charts, faces, fresh, rerolls) if rerolls > 0 else ()),
            *(_nudges(charts, faces, nudges) if nudges > 0 else ()),
            *matching,
        ]
        change = context.player.choose(RollLabel("change-dice", "Change a die?"), options)
        if not change.faces:
            return faces
        (face,) = change.faces
        if change.becomes is None:
            rerolls -= 1
            fresh.remove(face)
            why = RollLabel("exploration/re-roll", f"Re-roll the {face}")
            rerolled.append(context.dice.d6(why))
        else:
            if any(change is each.value for each in matching):
                matches -= 1
            else:
                nudges -= 1
            pile = rerolled if face in rerolled else fresh
            pile[pile.index(face)] = change.becomes


def _rerolls(
    charts: ExplorationCharts, faces: Faces, fresh: Sequence[int], left: int
) -> Iterator[Option[DiceOption]]:
    for face in sorted(set(fresh)):
        results = tuple(charts.result(_turned(faces, face, to)) for to in FACES)
        label, group = f"Re-roll a {face}", f"Re-rolls: {left} left"
        yield Option(
            f"re-roll-{face}", label, DiceOption(charts.rules, results, (face,)), group=group
        )


def _matches(charts: ExplorationCharts, faces: Faces, left: int) -> Iterator[Option[DiceOption]]:
    for face, to in permutations(sorted(set(faces)), 2):
        result = charts.result(_turned(faces, face, to))
        turned, group = DiceOption(charts.rules, (result,), (face,), to), f"Matches: {left} left"
        yield Option(
            f"{face}-matches-{to}", f"Match a {face} to a {to}", turned, str(result), group
        )


def _nudges(charts: ExplorationCharts, faces: Faces, left: int) -> Iterator[Option[DiceOption]]:
    for face in sorted(set(faces)):
        for to in (to for to in (face + 1, face - 1) if to in FACES):
            result = charts.result(_turned(faces, face, to))
            turned, group = (
                DiceOption(charts.rules, (result,), (face,), to),
                f"Adjustments: {left} left",
            )
            yield Option(f"{face}-to-{to}", f"Turn a {face} to {to}", turned, str(result), group)


def _turned(faces: Faces, face: int, to: int) -> Faces:
    index = faces.index(face)
    return (*faces[:index], to, *faces[index + 1 :])


def _sorted(faces: Sequence[int]) -> Faces:
    return tuple(sorted(faces, reverse=True))


def _shown(faces: Faces) -> str:
    return " ".join(map(str, faces))
