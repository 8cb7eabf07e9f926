"""`odds attack`, `shot`, `spell` and `duel`."""

from collections.abc import Mapping
from typing import Annotated

import typer

from wyrdhouse import odds
from wyrdhouse.cli.commands.odds import common
from wyrdhouse.cli.options import AsJson, Setting, entry_argument, under_rules
from wyrdhouse.cli.output import print_json, print_lines
from wyrdhouse.odds.results import Odds, StrikeOdds
from wyrdhouse.rules import Ruleset

_BAR = 30
_LENGTHS_SHOWN = 8


@under_rules
def attack(
    rules: Ruleset,
    first: common.First,
    second: common.Second,
    charging: common.Charging = False,
    first_round: common.FirstRound = False,
    setting: Setting = "",
    as_json: AsJson = False,
) -> None:
    """All of A's attacks in one round, on a standing B.

    B does not strike back.

    \b
    Examples:
      wyrdhouse odds attack "mace, mace" "light armour, shield"
      wyrdhouse odds attack "WS4 S4, flail" "undead/zombie" --charging --json
    """
    a, b = common.warriors(rules, setting, first, second)
    _show_strike(odds.attack(a, b, charging=charging, first_round=first_round), as_json)


@under_rules
def shot(
    rules: Ruleset,
    first: common.First,
    second: common.Second,
    distance: Annotated[float, typer.Option("--range", metavar="N", help="In inches.")],
    cover: common.Cover = False,
    moved: common.Moved = False,
    setting: Setting = "",
    as_json: AsJson = False,
) -> None:
    """One turn of A's shooting at B.

    \b
    Example:
      wyrdhouse odds shot "BS4, crossbow" "heavy armour" --range 18 --cover
    """
    a, b = common.warriors(rules, setting, first, second)
    _show_strike(odds.shot(a, b, distance, cover=cover, moved=moved), as_json)


@under_rules
def spell(
    rules: Ruleset,
    first: common.First,
    name: Annotated[str, entry_argument("spell", "A spell or prayer that does harm.")],
    second: common.Second,
    easier: Annotated[int, typer.Option(metavar="N", help="A has learned it N more times.")] = 0,
    setting: Setting = "",
    as_json: AsJson = False,
) -> None:
    """One attempt by A to cast a spell at B, who is within its reach.

    \b
    Example:
      wyrdhouse odds spell sorcery warpfire "heavy armour, helmet"
    """
    a, b = common.warriors(rules, setting, first, second)
    found = odds.spell(a, name, b, easier=easier)
    if as_json:
        print_json(_as_json(found) | {"cast": found.cast, "reasons": found.reasons})
        return
    print_lines(
        *_bars(found, found.chances),
        f"\nIt is cast {found.cast:.2%} of the time.",
        *(f"  {reason}" for reason in found.reasons),
        *_reasons(found),
    )


@under_rules
def duel(
    rules: Ruleset,
    first: common.First,
    enemies: common.Enemies,
    charged: common.Charged = False,
    setting: Setting = "",
    as_json: AsJson = False,
) -> None:
    """A charges, and they fight until one side is out of action.

    \b
    Examples:
      wyrdhouse odds duel "mace, mace" "sword, shield"
      wyrdhouse odds duel "WS4 T4, sword, heavy armour" dagger dagger --charged
    """
    a, *others = common.warriors(rules, setting, first, *enemies)
    found = odds.fight([a], others, charged=charged)
    if as_json:
        length = {"mean_length": found.mean_length, "lengths": found.lengths}
        print_json(_as_json(found) | {"endless": found.endless, **length})
        return
    enemy = " + ".join(each.name for each in others)
    wins = {f"won by {a.name}": found.first, f"won by {enemy}": found.second}
    print_lines(*_bars(found, wins | ({"won by neither": found.neither} if found.neither else {})))
    print_lines(*_length(found), *_reasons(found))


def _length(found: odds.FightOdds) -> list[str]:
    if found.mean_length is None:
        return ["\nNobody can win this fight: neither side can put the other out of action."]
    shown = {f"round {n}": chance for n, chance in enumerate(found.lengths[:_LENGTHS_SHOWN], 1)}
    later = 1 - found.endless - sum(shown.values())
    return [
        f"\nIt lasts {found.mean_length:.1f} rounds on average, and ends in",
        *_bars(found, shown | ({"a later one": later} if later > 0.0005 else {})),
    ]


def _show_strike(found: StrikeOdds, as_json: bool) -> None:
    if as_json:
        print_json(_as_json(found))
        return
    print_lines(*_bars(found, found.chances), *_reasons(found))
    if not found.attacks:
        print_lines("\nHe cannot attack: his weapon is out of range, or may not be used just now.")


def _bars(found: Odds, chances: Mapping[str, float]) -> list[str]:
    width, lines = max(map(len, chances)), []
    for key, chance in chances.items():
        label, bar = key.replace("_", " "), "#" * round(chance * _BAR)
        low, high = found.interval(chance)
        interval = f" ({low:.1%} to {high:.1%})" if found.samples else ""
        lines.append(f"  {label:<{width}} {chance:7.2%}{interval} {bar}".rstrip())
    return lines


def _reasons(found: Odds) -> list[str]:
    lines = []
    for each in found.attacks:
        by, on, number, plan, _ = each
        lines += ["", f"{by} on {on}: {number} × {plan.weapon}, S{plan.strength.value}"]
        lines += [f"  {target}" for target in plan.targets]
        lines += [f"  {roll}: {reading}" for roll, reading in each.notes]
    notes = list(found.cautions)
    if found.samples:
        notes.append(f"Too big to work out: rolled {found.samples:,} times, with 95% intervals.")
    notes += common.rules_note(found.rules)
    if found.left_out:
        notes.append(f"Left out, wholly or in part: {', '.join(found.left_out)}")
    return lines + common.footnotes(notes)


def _as_json(found: StrikeOdds | odds.FightOdds) -> dict[str, object]:
    attacks = [
        {
            "by": by,
            "on": on,
            "number": number,
            "weapon": plan.weapon,
            "strength": plan.strength.value,
            "targets": [str(target) for target in plan.targets],
        }
        for by, on, number, plan, _ in found.attacks
    ]
    sampled = {
        "samples": found.samples,
        "intervals": {key: found.interval(chance) for key, chance in found.chances.items()},
    }
    return {
        **found.chances,
        "exact": found.samples is None,
        **(sampled if found.samples else {}),
        "attacks": attacks,
        "rules": sorted(found.rules),
        "left_out": found.left_out,
        "cautions": found.cautions,
    }
