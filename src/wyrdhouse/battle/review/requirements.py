"""Conditions, amounts and places that need something which their scenarios never have."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from wyrdhouse.battle.review import places
from wyrdhouse.battle.review.doubts import DoubtList
from wyrdhouse.battle.review.phrases import ScenarioReader
from wyrdhouse.battle.review.possibilities import Possibilities, ScenarioIndex
from wyrdhouse.battle.scenarios import Scenario
from wyrdhouse.battle.scenarios.zones import NamedZone
from wyrdhouse.names import quoted
from wyrdhouse.rules import Entry
from wyrdhouse.rules.amounts import Comparison, Formula
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.regions import Landmark, Region
from wyrdhouse.rules.targets import Target
from wyrdhouse.rules.when import Predicate


class Requirement(NamedTuple):
    complaint: str
    """It is what is wrong if this is not met, as in "'carries.idol' is never true"."""
    why_not: Callable[[Possibilities], str]

    def fault_in(self, home: Possibilities) -> str:
        cause = self.why_not(home)
        return cause and f"{self.complaint} in {home.scenario.name}: {cause}"


def review_requirements(index: ScenarioIndex) -> None:
    doubts = DoubtList()
    for ref, whole in index.touched.items():
        entry, outline = index.entries[ref], index.outline(ref)
        for part in (*outline.phrases, *outline.verbs):
            for need in _of_a_part(entry, part.value, part.role):
                # A scenario that is `like` another may have lost what an inherited line needs.
                is_whole = isinstance(entry, Scenario)
                spot = whole.at_or_whole(*part.path) if is_whole else whole.at(*part.path)
                homes = index.homes(ref, part.scenarios)
                doubts.weigh(spot, need.complaint, map(need.fault_in, homes))
    doubts.warn()


def _of_a_part(entry: Entry, value: object, role: str) -> Iterator[Requirement]:
    match value:
        case Region():
            for landmark in value.landmarks():
                complaint = f"{quoted(value.text)} lacks its {_name(landmark)}"
                yield Requirement(complaint, partial(places.why_missing, landmark=landmark))
            yield Requirement(f"{quoted(value.text)} does not fit", partial(_unfit, entry, value))
        case battle_effects.Summon(side=side) if side not in (
            "",
            battle_effects.NEUTRAL_SIDE,
            battle_effects.OWN_SIDE,
        ):
            yield _of_a_term(f"role.{side}", "")._replace(complaint=f"nobody is the {side}")
        case battle_effects.PlaceMarkers(buildings=True):
            yield Requirement("'buildings' finds none", _why_no_building)
        case _:
            yield from requirements_of(value, role)


def _name(landmark: Landmark) -> str:
    return f"{landmark.role}'s {landmark.feature}" if landmark.role else str(landmark.feature)


def _why_no_building(home: Possibilities) -> str:
    return "" if home.has_buildings else places.NO_BUILDING


def _unfit(entry: Entry, region: Region, home: Possibilities) -> str:
    whole = places.widest(home, entry) if isinstance(entry, NamedZone) else region
    return places.why_off_the_table(home, whole)


def requirements_of(phrase: object, role: str = "") -> Iterator[Requirement]:
    """Yield what a phrase needs in order to matter. What it only rules out need not exist."""
    match phrase:
        case Predicate():
            yield from (_of_a_term(term, role) for term in sorted(phrase.required))
            for inner in (*phrase.comparisons, *(p for group in phrase.either for p in group)):
                yield from requirements_of(inner, role)
        case Formula() | Comparison():
            for operand in (x for x in phrase.operands() if isinstance(x, str | Target)):
                name = operand if isinstance(operand, str) else f"count({operand})"
                yield Requirement(f"{quoted(name)} is always 0", partial(_why_none, operand, role))
            if isinstance(phrase, Comparison):
                complaint = f"{quoted(str(phrase))} is never true"
                yield Requirement(complaint, partial(_why_unmet, phrase, role))
        case Target() if phrase.who or phrase.zone:
            yield Requirement(f"{quoted(str(phrase))} finds nobody", partial(_why_none, phrase, ""))


def _of_a_term(term: str, role: str) -> Requirement:
    complaint = f"{quoted(term)} is never true"
    return Requirement(complaint, lambda home: ScenarioReader(home, role).why_never(term))


def _why_none(number: str | Target, role: str, home: Possibilities) -> str:
    ceiling = ScenarioReader(home, role).ceiling(number)
    return "" if ceiling.most else ceiling.cause


def _why_unmet(comparison: Comparison, role: str, home: Possibilities) -> str:
    """A number that is always 0 has a warning of its own."""
    reader = ScenarioReader(home, role)
    if reader.may_be_met(comparison):
        return ""
    ceilings = [reader.ceiling(x) for x in comparison.operands() if isinstance(x, str | Target)]
    if not all(each.most for each in ceilings):
        return ""
    return next((each.cause for each in ceilings if each.cause), "it cannot come to that")
