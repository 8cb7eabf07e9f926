"""Comparisons, kits and charts in the terminal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from wyrdhouse.cli.output import harmless, print_json
from wyrdhouse.odds import FightOdds
from wyrdhouse.warband.words import plural

if TYPE_CHECKING:
    from wyrdhouse.app.house_rules.comparing import Column
    from wyrdhouse.campaign.forecasts import Finding, Income
    from wyrdhouse.odds import ChartOdds, CheckOdds, Kit, Kits


def _say(*lines: str) -> None:
    print(harmless("\n".join(lines)))


def _aligned(rows: Sequence[Sequence[str]], left: int = 0) -> list[str]:
    """The column at `left` holds words, and the others figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    padded = (
        (c.ljust(widths[at]) if at == left else c.rjust(widths[at]) for at, c in enumerate(row))
        for row in rows
    )
    return [f"  {'  '.join(cells)}".rstrip() for cells in padded]


def _house_rules(rules: Iterable[str]) -> list[str]:
    return [f"\nHouse rules at work: {named}"] if (named := ", ".join(sorted(rules))) else []


def show_comparison(columns: Sequence["Column"], as_json: bool) -> None:
    if as_json:
        print_json([_plain_column(column) for column in columns])
        return
    answer = next(column.odds for column in columns if column.odds)
    labels = {"first": "won by A", "second": "won by his enemy", "neither": "won by neither"}
    rows = [["", *(column.name for column in columns)]]
    for key in answer.chances:
        cells = (f"{c.odds.chances.get(key, 0):.2%}" if c.odds else "-" for c in columns)
        rows.append([labels.get(key, key.replace("_", " ")), *cells])
    _say(*_aligned(rows))
    headline = "A's wins" if isinstance(answer, FightOdds) else "out of action"
    for column in columns:
        if column.refusal:
            _say(f"\nUnder {column.name}: {column.refusal}")
        if column.shifts:
            _say(f"\nUnder {column.name}, the points that each rule adds to {headline}:")
        for rule, by in column.shifts:
            _say(f"  {'needed' if by is None else f'{100 * by:+6.2f}'}  {rule.id}: {rule.title}")
        if column.odds and (samples := column.odds.samples):
            low, high = column.odds.interval(column.odds.headline)
            _say(f"\nUnder {column.name}, rolled {samples:,} times: {low:.1%} to {high:.1%}.")
        if not column.weighed:
            _say(f"Under {column.name} it is too big to weigh every rule exactly.")


def _plain_column(column: "Column") -> dict[str, object]:
    if column.odds is None:
        return {"rules": column.name, "refusal": column.refusal}
    return {
        "rules": column.name,
        **column.odds.chances,
        "exact": column.odds.samples is None,
        "moved_by": {shift.rule.id: shift.by for shift in column.shifts},
        "weighed": column.weighed,
    }


def show_kits(kits: "Kits", top: int, as_json: bool) -> None:
    by_wins, by_value = kits.by_wins[:top], kits.by_value[:top]
    if as_json:
        ranked = {"by_wins": by_wins, "by_value": by_value}
        plain = {key: list(map(_plain_kit, each)) for key, each in ranked.items()}
        print_json({**plain, "bare": _plain_kit(kits.bare), "tried": len(kits.tried)})
        return
    for title, each in (("By wins", by_wins), ("By wins for the gold", by_value)):
        rows = [
            (f"{k.wins:.1%}", f"{k.cost} gc", f"{100 * k.gain_per_ten:+.1f}", k.name) for k in each
        ]
        _say(title, *_aligned([("wins", "cost", "points for 10 gc", ""), *rows], left=3), "")
    _say(f"For nothing ({kits.bare.name.lower()}) he wins {kits.bare.wins:.1%}.")
    rolled = "" if all(kit.exact for kit in kits.tried) else " Some were rolled, not worked out."
    _say(f"{plural(len(kits.tried), 'loadout')} tried.{rolled}")


def _plain_kit(kit: "Kit") -> dict[str, object]:
    figures = {"wins": kit.wins, "gain_per_ten": kit.gain_per_ten, "exact": kit.exact}
    return {"kit": kit.name, "cost": kit.cost, **figures}


def show_charts(titles: Mapping[str, str], as_json: bool) -> None:
    if as_json:
        print_json(titles)
    else:
        _say(*titles.values())


def show_chart(odds: "ChartOdds", as_json: bool) -> None:
    if as_json:
        results = [asdict(line) for line in odds.lines]
        about = {"chart": odds.title, "roll": odds.roll, "rules": sorted(odds.rules)}
        print_json({**about, "results": results})
        return
    rows = [(line.scores, f"{line.chance:.2%}", line.result) for line in odds.lines]
    _say(f"{odds.title}, {odds.roll}", *_aligned(rows, left=2), *_house_rules(odds.rules))


def show_check(odds: "CheckOdds", as_json: bool) -> None:
    if as_json:
        print_json({"test": odds.test, "passed": odds.passed, "rules": sorted(odds.rules)})
        return
    passes = f"{odds.name} test, with {odds.characteristic} {odds.value}: passed {odds.passed:.2%}"
    _say(passes, *_house_rules(odds.rules))


def show_income(income: "Income", as_json: bool) -> None:
    if as_json:
        means = {"mean_shards": income.mean_shards, "mean_gold": income.mean_gold}
        print_json({**means, **income._asdict()})
        return
    rows = [
        (plural(n, "shard"), f"{income.gold[n]} gc", f"{p:.2%}") for n, p in income.shards.items()
    ]
    means_said = f"On average {income.mean_shards:.2f} shards, sold for {income.mean_gold:.1f} gc."
    _say(*_aligned(rows), "", means_said)
    if income.finds:
        finds = [(name, f"{chance:.2%}") for name, chance in income.finds.items()]
        _say(f"\nA find besides: {sum(income.finds.values()):.2%}", *_aligned(finds))


def show_finding(found: "Finding", as_json: bool) -> None:
    if as_json:
        figures = {"rarity": found.rarity, "bonus": found.bonus.value, "found": found.chance}
        print_json({"item": found.item, **figures})
    elif found.rarity:
        roll = ", ".join(filter(None, (str(found.roll), str(found.bonus))))
        _say(f"{found.item}, Rare {found.rarity} on {roll}: found {found.chance:.2%}")
    else:
        _say(f"{found.item} is common: it needs no search.")
