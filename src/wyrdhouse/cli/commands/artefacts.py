"""`wyrdhouse artefacts`: deal the artefacts of a one-off battle."""

from secrets import randbelow
from typing import Annotated

import typer

from wyrdhouse.cli.options import AsJson, Prefer, Rules, Settings, ruleset
from wyrdhouse.cli.output import print_json

_SEEDS = 1_000_000


def register(app: typer.Typer) -> None:
    app.command()(artefacts)


def artefacts(
    lists: Annotated[list[str], typer.Argument(metavar="LIST...", help="Each warband's list.")],
    pay: Annotated[
        list[str] | None,
        typer.Option(metavar="N:ARTEFACT=GC", help="What the Nth warband pays before that roll."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same deal.")
    ] = None,
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Deal the artefacts before a one-off battle, and before its warbands are built.

    \b
    Examples:
      wyrdhouse artefacts cult-of-the-possessed reikland --rules border-town
      wyrdhouse artefacts skaven undead --rules border-town --pay 2:liber-chaotica=100
    """
    from wyrdhouse.app.battles.one_off import deal_in, read_bids, unbuilt
    from wyrdhouse.cli import layout
    from wyrdhouse.dice import Seeded
    from wyrdhouse.warband.deals import deal
    from wyrdhouse.warband.items import ITEM

    chosen = ruleset(rules, prefer, settings)
    what, bands = deal_in(chosen), unbuilt(chosen, lists)
    bids, bid = read_bids(chosen, what, len(bands), pay or ()), chosen.get(ITEM, what.bid)
    seed = randbelow(_SEEDS) if seed is None else seed
    dealt, names = list(deal(Seeded(seed), what, bands, bids)), [b.roster.name for b in bands]
    counts = [sum(c for (who, _), c in bids.items() if who == n) for n in range(len(bands))]
    if as_json:
        winners = {each.prize.id: each.winner + 1 for each in dealt}
        print_json(
            {"seed": seed, "winners": winners, "paid": [c * (bid.cost or 0) for c in counts]}
        )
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
