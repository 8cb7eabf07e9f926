"""`wyrdhouse artefacts`: deal the artefacts of a one-off battle."""

from typing import Annotated

import typer

from wyrdhouse.app.battles.one_off import deal_in, read_bids, unbuilt
from wyrdhouse.cli import layout
from wyrdhouse.cli.options import AsJson, Seed, entry_argument, under_rules
from wyrdhouse.cli.output import print_json
from wyrdhouse.dice import Seeded
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.prizes import deal


@under_rules
def artefacts(
    rules: Ruleset,
    lists: Annotated[list[str], entry_argument("list", "Each warband's list.")],
    seed: Seed,
    pay: Annotated[
        list[str] | None,
        typer.Option(metavar="N:ARTEFACT=GC", help="What the Nth warband pays before that roll."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Deal the artefacts of a one-off battle.

    This comes before its warbands are built.

    \b
    Examples:
      wyrdhouse artefacts cult-of-the-possessed reikland --rules border-town
      wyrdhouse artefacts skaven undead --rules border-town --pay 2:liber-chaotica=100
    """
    what, bands = deal_in(rules), unbuilt(rules, lists)
    bids, bid = read_bids(rules, what, len(bands), pay or ()), rules.get(ITEM, what.bid)
    dealt = list(deal(Seeded(seed), what, bands, bids))
    names = [band.roster.name for band in bands]
    counts = [sum(c for (who, _), c in bids.items() if who == n) for n in range(len(bands))]
    if as_json:
        winners = {each.prize.id: each.winner + 1 for each in dealt}
        paid = [count * (bid.cost or 0) for count in counts]
        print_json({"seed": seed, "winners": winners, "paid": paid})
        return
    layout.say(f"{what.name} (seed {seed})", "bold")
    for each in dealt:
        layout.heading(f"{each.prize.name} goes to {names[each.winner]}.")
        for throws in each.rounds:
            layout.say(", ".join(f"{names[t.warband]} {t.die}{t.bonus:+}" for t in throws))
        layout.say(each.prize.summary)
    owed = [
        f"{name}: {count} × {bid.name}" for name, count in zip(names, counts, strict=True) if count
    ]
    layout.section("To write in the stash, so that the budget counts it", owed)
