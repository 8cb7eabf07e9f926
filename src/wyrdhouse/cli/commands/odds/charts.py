"""`odds table`, `test`, `explore` and `rare`: the rolls that are not blows."""

from dataclasses import asdict
from typing import Annotated

import typer

from wyrdhouse import odds
from wyrdhouse.cli.commands.odds.common import WARRIOR, First, aligned, footnotes, rules_note
from wyrdhouse.cli.options import AsJson, Setting, entry_argument, entry_option, under_rules
from wyrdhouse.cli.output import print_json, print_lines
from wyrdhouse.odds.matchups import fighter_for
from wyrdhouse.odds.tables import charts
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.wording import plural


@under_rules
def table(
    rules: Ruleset,
    name: Annotated[str, typer.Argument(metavar="NAME", help='Such as "serious injuries".')] = "",
    modifier: Annotated[int, typer.Option(metavar="N", help="Added to the roll.")] = 0,
    as_json: AsJson = False,
) -> None:
    """The results of any chart.

    With no name, the charts that there are.

    \b
    Examples:
      wyrdhouse odds table
      wyrdhouse odds table "serious injuries" --rules buckner
    """
    if name:
        _show_chart(odds.chart(rules, name, modifier=modifier), as_json)
    elif as_json:
        print_json([{"id": each.key, "title": each.title} for each in charts(rules)])
    else:
        print_lines(*(each.title for each in charts(rules)))


def _show_chart(found: odds.ChartOdds, as_json: bool) -> None:
    if as_json:
        about = {"chart": found.title, "roll": found.roll, "rules": sorted(found.rules)}
        print_json({**about, "results": [asdict(line) for line in found.lines]})
        return
    rows = [(line.scores, f"{line.chance:.2%}", line.result) for line in found.lines]
    print_lines(
        f"{found.title}, {found.roll}", *aligned(rows, left=2), *footnotes(rules_note(found.rules))
    )


@under_rules
def check(
    rules: Ruleset,
    first: First,
    name: Annotated[str, typer.Argument(metavar="TEST", help="Such as Ld, I, fear or climb.")],
    setting: Setting = "",
    as_json: AsJson = False,
) -> None:
    """Whether A passes a characteristic or Leadership test.

    \b
    Examples:
      wyrdhouse odds test Ld8 fear
      wyrdhouse odds test "I4, rope and hook" climb
    """
    found = odds.check(fighter_for(first, rules, setting=setting), name)
    if as_json:
        notes = {"rules": sorted(found.rules), "cautions": found.cautions}
        print_json({"test": found.test, "passed": found.passed, **notes})
        return
    print_lines(
        f"{found.name} test, with {found.characteristic} {found.value}: passed {found.passed:.2%}",
        *footnotes([*found.cautions, *rules_note(found.rules)]),
    )


@under_rules
def explore(
    rules: Ruleset,
    dice: Annotated[int, typer.Argument(metavar="DICE", help="How many are rolled.")],
    size: Annotated[int, typer.Option(metavar="N", help="The warband's, for the sale.")] = 10,
    chart: Annotated[str, entry_option("exploration", "Another exploration chart.")] = "",
    as_json: AsJson = False,
) -> None:
    """The wyrdstone, the gold and the finds of an exploration.

    \b
    Example:
      wyrdhouse odds explore 4 --size 12
    """
    from wyrdhouse.campaign.forecasts import income  # A duel starts sooner without the campaign.

    found = income(rules, dice, size, chart)
    if as_json:
        hauls = [{"shards": n, "gold": found.gold[n], "chance": p} for n, p in found.shards.items()]
        finds = [{"name": name, "chance": chance} for name, chance in found.finds.items()]
        means = {"mean_shards": found.mean_shards, "mean_gold": found.mean_gold}
        print_json({**means, "hauls": hauls, "finds": finds})
        return
    rows = [
        (plural(n, "shard"), f"{found.gold[n]} gc", f"{p:.2%}") for n, p in found.shards.items()
    ]
    print_lines(
        *aligned(rows),
        f"\nOn average {found.mean_shards:.2f} shards, sold for {found.mean_gold:.1f} gc.",
    )
    if found.finds:
        besides = aligned([(name, f"{chance:.2%}") for name, chance in found.finds.items()])
        print_lines(f"\nA find besides: {sum(found.finds.values()):.2%}", *besides)


@under_rules
def rare(
    rules: Ruleset,
    item: Annotated[str, entry_argument("item", 'Such as "gromril armour".')],
    seeker: Annotated[str, typer.Option("--by", metavar="A", help=f"A Hero, {WARRIOR}.")] = "",
    searches: Annotated[int, typer.Option(metavar="N", help="How many such Heroes look.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Whether a search finds a rare item.

    \b
    Example:
      wyrdhouse odds rare "gromril armour" --by streetwise --searches 3
    """
    from wyrdhouse.campaign.forecasts import rare_item_odds

    found = rare_item_odds(odds.warrior(seeker, rules).sheet, item, searches)
    if as_json:
        figures = {"rarity": found.rarity, "bonus": found.bonus.value, "found": found.chance}
        print_json({"item": found.item, **figures})
    elif found.rarity:
        roll = ", ".join(filter(None, (str(found.roll), str(found.bonus))))
        print_lines(f"{found.item}, Rare {found.rarity} on {roll}: found {found.chance:.2%}")
    else:
        print_lines(f"{found.item} is common: it needs no search.")
