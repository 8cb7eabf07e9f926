"""Roles that cannot be filled, and warriors, markers and models that never come on."""

from collections.abc import Iterator
from typing import TypeAlias

from wyrdhouse.battle.markers import MARKER, MarkerKind
from wyrdhouse.battle.review import places
from wyrdhouse.battle.review.phrases import ScenarioReader
from wyrdhouse.battle.review.possibilities import Possibilities
from wyrdhouse.battle.review.spans import span_of
from wyrdhouse.battle.scenarios import Scenario
from wyrdhouse.battle.scenarios.requirements import MOST_WARBANDS
from wyrdhouse.battle.scenarios.roles import BUILDING, Deployment
from wyrdhouse.dice import D6
from wyrdhouse.names import quoted
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.limits import MOST_AT_ONCE, MOST_SUMMONED
from wyrdhouse.rules.regions import LANDMARKS, Feature, Landmark
from wyrdhouse.rules.review.findings import Spot

_Fault: TypeAlias = tuple[tuple[str | int, ...], str]
"""It is the path of a part of a scenario, and what is wrong there."""
_OF_ONE_WARRIOR = frozenset(LANDMARKS[word] for word in ("him", "other", "post"))


def review_set_up(home: Possibilities, spot: Spot) -> None:
    scenario = home.scenario
    if (roles := len(scenario.roles)) > (most := scenario.warbands.most):
        advice = "Take a role away" + (
            f", or write 'warbands: {roles}+'" * (roles <= MOST_WARBANDS)
        )
        spot.at_or_whole("roles").refuse(f"{most} warbands cannot fill {roles} roles. {advice}")
    faults = (*_of_roles(scenario), *_of_places(home), *_of_reserves(home), *_of_numbers(home))
    for path, cause in (*faults, *_measured_from_nobody(scenario)):
        spot.at(*path).warn(cause)


def _of_roles(scenario: Scenario) -> Iterator[_Fault]:
    roles, fewest = scenario.roles, scenario.warbands.fewest
    if len(roles) > fewest and "warbands" not in scenario.model_fields_set:
        cause = f"{fewest} warbands may play it, and cannot fill {len(roles)} roles"
        yield ("roles",), f"{cause}. Write 'warbands: {len(roles)}+'"
    for name, role in roles.items() if len(roles) == 1 else ():
        if not role.allied:
            advice = "Add a role for the others, as in 'others: {}', or write 'allied: true'"
            yield ("roles",), f"with only one role, every warband is the {name}. {advice}"


def _of_places(home: Possibilities) -> Iterator[_Fault]:
    scenario = home.scenario
    lists = {("roles", name, "deploys"): role.deploys for name, role in scenario.roles.items()}
    for path, lines in ((("deploys",), scenario.deploys), *lists.items()):
        for number, line in enumerate(lines):
            if cause := _why_idle(home, line, lines[:number]):
                yield (*path, number), cause
    for key, regions in (
        ("reserves", [each.at for each in scenario.reserves]),
        ("exits", [each.by for each in scenario.exits]),
    ):
        for number, region in enumerate(regions):
            if places.is_impassable(home, region):
                yield (key, number), _no_room(region.text)


def _measured_from_nobody(scenario: Scenario) -> Iterator[_Fault]:
    lines: list[tuple[str, int, battle_effects.PlaceMarkers | battle_effects.Summon]]
    lines = [("markers", number, each) for number, each in enumerate(scenario.markers)]
    lines += (("models", number, each) for number, each in enumerate(scenario.models))
    for key, number, verb in lines:
        if verb.at and not verb.to and not _OF_ONE_WARRIOR.isdisjoint(verb.at.landmarks()):
            cause = f"{quoted(verb.at.text)} is measured from one warrior, and here there is none"
            yield (key, number, "at"), f"{cause}. Measure from the centre, an edge or a marker"


def _no_room(place: str) -> str:
    return f"nobody can stand {quoted(place)}, as it is all impassable. Move it, or that scenery"


def _why_idle(home: Possibilities, line: Deployment, earlier: tuple[Deployment, ...]) -> str:
    if any(each.who == line.who for each in earlier):
        return (
            "nobody deploys here, as an earlier line takes them all. Give this one a 'who', or "
            "join the two places with 'or'"
        )
    if places.is_impassable(home, line.at):
        return _no_room(line.at.text)
    feature = Feature.BUILDING if line.each_in == BUILDING else Feature.TERRAIN
    cause = line.each_in and places.why_missing(home, Landmark(feature, line.each_in))
    return cause and f"'each_in' finds nowhere: {cause}"


def _of_reserves(home: Possibilities) -> Iterator[_Fault]:
    reserves = home.scenario.reserves
    for number, own in enumerate(reserves):
        earlier = (each for each in reserves[:number] if each.role in ("", own.role))
        if any(each.who.is_always or each.who == own.who for each in earlier):
            advice = "Give that one a 'who' or a 'role', or put this one first"
            yield ("reserves", number), f"an earlier reserve takes all who fit this one. {advice}"
        need = ScenarioReader(home, own.role).span(own.arrives_on).least
        if need > D6.sides and not home.verbs(battle_effects.Deploy):
            cause = f"these reserves never arrive, as they need {need:g} or more on a D6"
            yield ("reserves", number, "arrives_on"), f"{cause}. Lower 'arrives_on'"


def _of_numbers(home: Possibilities) -> Iterator[_Fault]:
    scenario = home.scenario
    for key, amounts, room in (
        ("markers", [each.number for each in scenario.markers], MOST_AT_ONCE),
        ("models", [each.number for each in scenario.models], MOST_SUMMONED),
    ):
        total = 0.0
        for number, amount in enumerate(amounts):
            span, path = span_of(amount.expression), (key, number, "number")
            total += max(0, span.least)
            if span.most < 1:
                yield path, f"this brings no {key}. Raise its 'number'"
            elif total > room:
                yield (
                    path,
                    f"a battle has room for {room} {key}, and the rest never come. Use fewer",
                )
    for number, placing in enumerate(scenario.markers):
        kind = home.index.entries.get(MARKER.ref(placing.place))
        if (
            isinstance(kind, MarkerKind)
            and kind.unique
            and span_of(placing.number.expression).least > 1
        ):
            cause = (
                f"only one is placed, as {kind.ref} is 'unique'. Leave that out, or the 'number'"
            )
            yield ("markers", number, "number"), cause
