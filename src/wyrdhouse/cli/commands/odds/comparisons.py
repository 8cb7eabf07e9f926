"""`odds compare` and `kit`: one question, under several rulesets or with several loadouts."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from wyrdhouse import odds
from wyrdhouse.app.rulesets import select
from wyrdhouse.cli import options
from wyrdhouse.cli.commands.odds import common
from wyrdhouse.cli.output import print_json, print_lines
from wyrdhouse.errors import InputError
from wyrdhouse.odds.matchups import Contest, Matchup
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.wording import plural

if TYPE_CHECKING:
    from wyrdhouse.app.house_rules.comparing import RulesetOdds

_WINS = {"first": "won by A", "second": "won by his enemy", "neither": "won by neither"}


def compare(
    first: common.First,
    enemies: common.Enemies,
    rules: Annotated[
        list[str], options.rules_option("Once for each ruleset. One alone is set beside core.")
    ],
    attack: Annotated[bool, typer.Option("--attack", help="A's attacks, not a duel.")] = False,
    distance: Annotated[
        float | None, typer.Option("--range", metavar="N", help="A's shots, not a duel.")
    ] = None,
    spell: Annotated[
        str, options.entry_option("spell", "A's spell, not a duel.", metavar="NAME")
    ] = "",
    charged: common.Charged = False,
    charging: common.Charging = False,
    first_round: common.FirstRound = False,
    cover: common.Cover = False,
    moved: common.Moved = False,
    setting: options.Setting = "",
    as_json: options.AsJson = False,
    prefer: options.Prefer = None,
    rule_settings: options.RuleSettings = None,
) -> None:
    """One question under several rulesets, and the rules that move it.

    \b
    Examples:
      wyrdhouse odds compare "spear, shield" "sword, dagger" --rules streamlined
      wyrdhouse odds compare bow "light armour" --range 12 --rules core --rules buckner
    """
    from wyrdhouse.app.house_rules import comparing  # The other commands start sooner without it.

    asked = {
        Contest.DUEL: charged,
        Contest.ATTACK: attack or charging or first_round,
        Contest.SHOT: distance is not None,
        Contest.SPELL: spell,
    }
    contest, *others = [each for each, is_asked in asked.items() if is_asked] or [Contest.DUEL]
    if others:
        raise InputError(f"those options ask two questions: the {contest}, and the {others[0]}")
    if (cover or moved) and contest is not Contest.SHOT:
        raise InputError("--cover and --moved are for a shot, so give --range too")
    matchup = Matchup(
        first,
        tuple(enemies),
        contest,
        charged=charged,
        charging=charging,
        first_round=first_round,
        distance=distance or 0,
        cover=cover,
        moved=moved,
        spell=spell,
        setting=setting,
    )
    names = rules if len(rules) > 1 else ["core", *rules]
    selections = {name: select(name, prefer or (), rule_settings or ()) for name in names}
    columns = comparing.compare(matchup, selections)
    if as_json:
        print_json([_column_as_json(column) for column in columns])
    else:
        print_lines(*_comparison(columns))


def _comparison(columns: Sequence["RulesetOdds"]) -> Iterator[str]:
    answer = next(column.odds for column in columns if column.odds)
    rows = [["", *(column.name for column in columns)]]
    for key in answer.chances:
        cells = (f"{c.odds.chances.get(key, 0):.2%}" if c.odds else "-" for c in columns)
        rows.append([_WINS.get(key, key.replace("_", " ")), *cells])
    yield from common.aligned(rows)
    headline = "A's wins" if isinstance(answer, odds.FightOdds) else "out of action"
    for column in columns:
        if column.refusal:
            yield f"\nUnder {column.name}: {column.refusal}"
        for caution in column.odds.cautions if column.odds else ():
            yield f"\nUnder {column.name}: {caution}"
        if column.impacts:
            yield f"\nUnder {column.name}, the points that each rule adds to {headline}:"
        for rule, by in column.impacts:
            yield f"  {'needed' if by is None else f'{100 * by:+6.2f}'}  {rule.id}: {rule.title}"
        if column.odds and (samples := column.odds.samples):
            low, high = column.odds.interval(column.odds.headline)
            yield f"\nUnder {column.name}, rolled {samples:,} times: {low:.1%} to {high:.1%}."
        if not column.weighed:
            yield f"Under {column.name} it is too big to weigh every rule exactly."


def _column_as_json(column: "RulesetOdds") -> dict[str, object]:
    if column.odds is None:
        return {"rules": column.name, "refusal": column.refusal}
    return {
        "rules": column.name,
        **column.odds.chances,
        "exact": column.odds.samples is None,
        "moved_by": [{"rule": rule.id, "by": by} for rule, by in column.impacts],
        "weighed": column.weighed,
        "cautions": column.odds.cautions,
    }


@options.under_rules
def kit(
    rules: Ruleset,
    first: common.First,
    enemies: common.Enemies,
    gold: Annotated[int | None, typer.Option(metavar="GC", help="The most to spend.")] = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many to list.")] = 8,
    every: Annotated[bool, typer.Option("--all", help="Try every loadout: slower.")] = False,
    charged: common.Charged = False,
    setting: options.Setting = "",
    as_json: options.AsJson = False,
) -> None:
    """The best weapons and armour that A may buy, against B.

    They are ranked by his wins, and by wins for the gold.

    \b
    Example:
      wyrdhouse odds kit reikland/youngblood "sword, shield" --gold 10
    """
    a, *others = common.warriors(rules, setting, first, *enemies)
    kits = odds.best_kit(a, others, gold=gold, charged=charged, exhaustive=every)
    by_wins, by_value = kits.by_wins[:top], kits.by_value[:top]
    if as_json:
        ranked = {"by_wins": by_wins, "by_value": by_value}
        plain = {key: list(map(_kit_as_json, each)) for key, each in ranked.items()}
        notes = {"tried": len(kits.tried), "cautions": kits.cautions}
        print_json({**plain, "bare": _kit_as_json(kits.bare), **notes})
        return
    headings = ("wins", "cost", "points for 10 gc", "")
    for title, each in (("By wins", by_wins), ("By wins for the gold", by_value)):
        print_lines(title, *common.aligned([headings, *map(_kit_row, each)], left=3), "")
    rolled = "" if all(each.exact for each in kits.tried) else " Some were rolled, not worked out."
    print_lines(
        f"For nothing ({kits.bare.name.lower()}) he wins {kits.bare.wins:.1%}.",
        f"{plural(len(kits.tried), 'loadout')} tried.{rolled}",
        *kits.cautions,
    )


def _kit_row(kit: odds.Kit) -> tuple[str, ...]:
    return f"{kit.wins:.1%}", f"{kit.cost} gc", f"{100 * kit.gain_per_ten:+.1f}", kit.name


def _kit_as_json(kit: odds.Kit) -> dict[str, object]:
    figures = {"wins": kit.wins, "gain_per_ten": kit.gain_per_ten, "exact": kit.exact}
    return {"kit": kit.name, "cost": kit.cost, **figures}
