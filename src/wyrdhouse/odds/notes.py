"""This module puts into words the rolls of an attack that have no one score to reach."""

from collections.abc import Iterator
from itertools import groupby

from wyrdhouse.combat.blow import Blow, Injury
from wyrdhouse.combat.parry import Parry


def notes(blow: Blow, parry: Parry | None) -> Iterator[tuple[str, str]]:
    """Yield each roll, with how it is read."""
    for roll, need in (("to hit", blow.hit), ("to wound", blow.wound), ("to save", blow.save)):
        if need and need.reroll_up_to:
            yield "Re-roll", f"{'a 1' if need.reroll_up_to == 1 else 'a failed roll'} {roll}"
    if parry and blow.parriable:
        yield "Parry", _parry(parry)
    if blow.criticals:
        faces = "a 6" if blow.critical_from == 6 else f"{blow.critical_from}+"
        die = "rolled after any wound" if blow.critical_has_own_die else "to wound"
        then = f", then {blow.critical_confirmation}+" if blow.critical_confirmation > 1 else ""
        yield "Critical hit", f"on {faces} {die}{then} ({blow.criticals.name.lower()} table)"
    yield "Injury", ", ".join(_injuries(blow.injury))


def _parry(parry: Parry) -> str:
    how = "beat or tie" if parry.wins_ties else "beat"
    which = "any die" if parry.any_hit else "the highest die"
    tries = f"; {parry.attempts} attempts" if parry.attempts > 1 else ""
    die = f"with {parry.bonus:+} on the die, " if parry.bonus else ""
    aim = f"on {parry.need - parry.bonus}+" if parry.need else f"{die}{how} {which} that hit"
    return f"{aim}{tries}{'; re-rolled if it fails' if parry.rerolls else ''}"


def _injuries(injury: Injury) -> Iterator[str]:
    def result(face: int) -> str:
        score = face + injury.bonus
        if injury.ignored_up_to and score <= injury.ignored_up_to:
            return "ignored"
        return injury.charts.stances[injury.table.read(score)].name.lower()

    for name, faces in groupby(sorted(injury.table.roll.chances()), result):
        low, *higher = faces
        yield f"{low}-{higher[-1]} {name}" if higher else f"{low} {name}"
    if injury.never_stunned:
        yield "but a stun only knocks him down"
    if injury.ignores_knock_down:
        yield "but he ignores being knocked down"
