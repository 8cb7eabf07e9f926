"""Odds in the terminal."""

from collections.abc import Mapping

from wyrdhouse.cli.output import harmless, print_json
from wyrdhouse.odds.results import FightOdds, Odds, SpellOdds, StrikeOdds

_BAR = 30
_LENGTHS_SHOWN = 8


def show_strike(odds: StrikeOdds, as_json: bool) -> None:
    if as_json:
        print_json(_plain(odds, odds.chances))
        return
    _bars(odds, {key.replace("_", " "): chance for key, chance in odds.chances.items()})
    if not odds.attacks:
        print("\nHe cannot attack: his weapon is out of range, or may not be used just now.")
    _reasons(odds)


def show_spell(odds: SpellOdds, as_json: bool) -> None:
    if as_json:
        print_json(_plain(odds, odds.chances) | {"cast": odds.cast, "reasons": odds.reasons})
        return
    _bars(odds, {key.replace("_", " "): chance for key, chance in odds.chances.items()})
    print(f"\nIt is cast {odds.cast:.2%} of the time.")
    for reason in odds.reasons:
        print(harmless(f"  {reason}"))
    _reasons(odds)


def show_fight(odds: FightOdds, first: str, second: str, as_json: bool) -> None:
    if as_json:
        length = {"endless": odds.endless, "mean_length": odds.mean_length, "lengths": odds.lengths}
        print_json(_plain(odds, odds.chances) | length)
        return
    chances = {f"won by {first}": odds.first, f"won by {second}": odds.second}
    _bars(odds, chances | ({"won by neither": odds.neither} if odds.neither else {}))
    if odds.mean_length is None:
        print("\nNobody can win this fight: neither side can put the other out of action.")
    else:
        print(f"\nIt lasts {odds.mean_length:.1f} rounds on average, and ends in")
        shown = {f"round {n}": chance for n, chance in enumerate(odds.lengths[:_LENGTHS_SHOWN], 1)}
        later = 1 - odds.endless - sum(shown.values())
        _bars(odds, shown | ({"a later one": later} if later > 0.0005 else {}))
    _reasons(odds)


def _bars(odds: Odds, chances: Mapping[str, float]) -> None:
    width = max(map(len, chances))
    for label, chance in chances.items():
        low, high = odds.interval(chance)
        interval = f" ({low:.1%} to {high:.1%})" if odds.samples else ""
        print(f"  {label:<{width}} {chance:7.2%}{interval} {'#' * round(chance * _BAR)}".rstrip())


def _reasons(odds: Odds) -> None:
    lines = []
    for each in odds.attacks:
        by, on, number, plan, _ = each
        lines += ["", f"{by} on {on}: {number} × {plan.weapon}, S{plan.strength.value}"]
        lines += [f"  {target}" for target in plan.targets]
        lines += [f"  {roll}: {reading}" for roll, reading in each.notes]
    notes = []
    if odds.samples:
        notes.append(f"Too big to work out: rolled {odds.samples:,} times, with 95% intervals.")
    if odds.rules:
        notes.append(f"House rules at work: {', '.join(sorted(odds.rules))}")
    if odds.left_out:
        notes.append(f"Left out, as they react to a fight: {', '.join(odds.left_out)}")
    for line in [*lines, *([""] if notes else []), *notes]:
        print(harmless(line))


def _plain(odds: Odds, chances: Mapping[str, float]) -> dict[str, object]:
    attacks = [
        {
            "by": by,
            "on": on,
            "number": number,
            "weapon": plan.weapon,
            "strength": plan.strength.value,
            "targets": [str(target) for target in plan.targets],
        }
        for by, on, number, plan, _ in odds.attacks
    ]
    sampled = {
        "samples": odds.samples,
        "intervals": {key: odds.interval(chance) for key, chance in chances.items()},
    }
    return {
        **chances,
        "exact": odds.samples is None,
        **(sampled if odds.samples else {}),
        "attacks": attacks,
        "rules": sorted(odds.rules),
        "left_out": odds.left_out,
    }
