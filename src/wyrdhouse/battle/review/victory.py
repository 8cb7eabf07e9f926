"""Scenarios that nobody can win, and ways to win that never decide anything."""

from collections.abc import Iterator

from wyrdhouse.battle.morale import BREAK_POINT, NO_ROUT_TESTS
from wyrdhouse.battle.report import role_facts
from wyrdhouse.battle.review.phrases import ScenarioReader
from wyrdhouse.battle.review.possibilities import Possibilities
from wyrdhouse.battle.scenarios import Scenario
from wyrdhouse.battle.scenarios.goals import Ending, Judged, LastOnField, Victory
from wyrdhouse.battle.scenarios.requirements import FEWEST_WARBANDS
from wyrdhouse.dice import Roll
from wyrdhouse.rules.amounts import RELATIONS, Comparison, Formula
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.review.findings import Spot
from wyrdhouse.rules.when import Predicate

_DECISIVE = (Ending.WIN, Ending.LOSE)
_AN_EXAMPLE = "'victory: {most: kills}'"


def review_victory(home: Possibilities, spot: Spot) -> None:
    scenario, live = home.scenario, list[Victory]()
    for number, line in enumerate(scenario.victory):
        if cause := next(_why_idle(scenario, number), ""):
            spot.at("victory", number).warn(cause)
        elif _may_hold(home, line):
            live.append(line)
    if not (scenario.hooks or scenario.tabletop_only or home.verbs(battle_effects.WinBattle)):
        _review_whole(home, live, spot)


def _may_hold(home: Possibilities, line: Victory) -> bool:
    reader = ScenarioReader(home, line.role)
    span = reader.span(line.most) if line.most else None
    is_always_tied = span and span.least == span.most and not line.role
    return reader.may_hold(line.when) and not is_always_tied


def _is_one_team(scenario: Scenario) -> bool:
    return [role.allied for role in scenario.roles.values()] == [True]


def _why_idle(scenario: Scenario, number: int) -> Iterator[str]:
    line = scenario.victory[number]
    is_for_all = not (line.role or line.most) and line.result in _DECISIVE
    may_be_some = scenario.last_on_field is LastOnField.PLAYS_ON or _is_one_team(scenario)
    if (
        is_for_all
        and _is_the_same_for_all(line.when)
        and not (may_be_some or scenario.tabletop_only)
    ):
        yield (
            "this way to win is true of every warband at once, so it never decides. Say who wins "
            "with 'when', 'most' or 'role', or write 'result: end' or 'result: draw'"
        )
    if line.most and not line.role and _is_the_same_for_all(line.most) and line.when.is_always:
        yield "its 'most' is the same for every warband, so it never decides. Try 'most: kills'"
    for place, earlier in enumerate(scenario.victory[:number], 1):
        if _always_comes_first(scenario, earlier, line):
            yield (
                f"this way to win is never reached, as number {place} in the list always decides "
                "before it. Put this one first, or give that one a stricter 'when'"
            )


def _is_the_same_for_all(phrase: Predicate | Formula) -> bool:
    """Tell whether a phrase asks about nothing but the turn."""
    is_timed = all(each == "turn" or isinstance(each, int | float) for each in phrase.operands())
    return is_timed and not (isinstance(phrase, Predicate) and any(phrase.terms()))


def _always_comes_first(scenario: Scenario, earlier: Victory, line: Victory) -> bool:
    is_sooner = earlier.judged is Judged.ONCE
    is_no_later = is_sooner or (earlier.judged, earlier.turn_of) == (line.judged, line.turn_of)
    is_rolled = any(isinstance(each, Roll) for each in earlier.when.operands())
    if earlier.most or is_rolled or not is_no_later:
        return False
    is_never_tied = bool(earlier.role) or earlier.result not in _DECISIVE
    if earlier.when.is_always and earlier.judged is Judged.BATTLE_END:
        # Among several warbands, or where play goes on, that role may have routed by then.
        goes_on = scenario.last_on_field is LastOnField.PLAYS_ON
        may_be_gone = earlier.role and (goes_on or scenario.warbands.fewest > FEWEST_WARBANDS)
        return is_never_tied and (earlier.role == line.role or not may_be_gone)
    if earlier.role not in ("", line.role) or earlier.when.is_always:
        return False
    is_a_repeat = (earlier.role, earlier.when, None) == (line.role, line.when, line.most)
    return is_a_repeat or (is_never_tied and _implies(line.when, earlier.when))


def _implies(one: Predicate, other: Predicate) -> bool:
    """Tell whether `other` holds whenever `one` does, as far as their words show."""
    return (
        other.required <= one.required
        and other.barred <= one.barred
        and {*other.either, *other.unless} <= {*one.either, *one.unless}
        and all(any(_is_stricter(a, b) for a in one.comparisons) for b in other.comparisons)
    )


def _is_stricter(one: Comparison, other: Comparison) -> bool:
    bound, looser = one.right.expression, other.right.expression
    is_alike = one.left.expression == other.left.expression
    if not (is_alike and isinstance(bound, int | float) and isinstance(looser, int | float)):
        return one == other
    tried = [end + step for end in (bound, looser) for step in (-1e-6, 0, 1e-6)]
    meeting = (number for number in tried if RELATIONS[one.relation](number, bound))
    return all(RELATIONS[other.relation](number, looser) for number in meeting)


def _review_whole(home: Possibilities, live: list[Victory], spot: Spot) -> None:
    scenario = home.scenario
    if (live_results := {line.result for line in live}).intersection(_DECISIVE):
        return
    is_routed_otherwise = live_results & {Ending.ROUT} or home.verbs(battle_effects.RoutWarband)
    advice = "Mend its 'victory'" if scenario.victory else f"Add a way, such as {_AN_EXAMPLE}"
    if scenario.last_on_field is LastOnField.PLAYS_ON or _is_one_team(scenario):
        key = "roles" if _is_one_team(scenario) else "last_on_field"
        cause = "nobody can win it, as no rout decides it and no other way to win can hold"
        if scenario.victory:  # A refusal would hide the warnings that say why those cannot.
            spot.at_or_whole(key).warn(f"{cause}. {advice}")
        else:
            spot.at_or_whole(key).refuse(f"{cause}. {advice}")
    elif (path := _where_routs_are_stopped(scenario)) and not is_routed_otherwise:
        spot.at_or_whole(*path).warn(
            "nobody can win it while an enemy has a model left, as it has no Rout tests and no "
            f"other way to win that can hold. {advice}. For a fight to the last man, write "
            "'victory: {when: remaining = battle.remaining}'"
        )


def _where_routs_are_stopped(scenario: Scenario) -> tuple[str, ...]:
    """Return the path of a modifier that spares a role its Rout tests, if all roles are spared."""
    sparing = [
        (part.when, path)
        for stat, part, path in scenario.all_modifiers()
        if stat in (NO_ROUT_TESTS.id, BREAK_POINT.id) and part.amount >= 1
        if part.operation in ("set", "add", "at_least") and not any(part.when.operands())
    ]
    roles = map(role_facts, scenario.roles or [""])
    spared = all(any(when.holds(facts) for when, _ in sparing) for facts in roles)
    return sparing[0][1] if spared else ()
