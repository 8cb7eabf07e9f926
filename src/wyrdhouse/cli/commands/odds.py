"""`wyrdhouse odds`: the chances of a fight, a shot, a chart or a test."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from wyrdhouse.cli.options import AsJson, Prefer, Rules, Settings, ruleset

if TYPE_CHECKING:
    from wyrdhouse.combat import Fighter
    from wyrdhouse.rules import Ruleset

_WARRIOR = 'such as "WS4 A2, sword, light armour" or "undead/vampire, sword"'
First = Annotated[str, typer.Argument(metavar="A", help=f"A warrior, {_WARRIOR}.")]
Second = Annotated[str, typer.Argument(metavar="B", help="His enemy.")]
Enemies = Annotated[list[str], typer.Argument(metavar="B...", help="His enemy, or several.")]
Charged = Annotated[
    bool, typer.Option("--charged", help="His enemies charge, and have the first turn.")
]
Charging = Annotated[bool, typer.Option("--charging", help="A has just charged.")]
FirstRound = Annotated[
    bool, typer.Option("--first-round", help="The combat has just begun, without his charge.")
]
Cover = Annotated[bool, typer.Option("--cover", help="B is in cover.")]
Place = Annotated[str, typer.Option("--setting", metavar="ID", help="Where they all are.")]
Moved = Annotated[bool, typer.Option("--moved", help="A has moved this turn.")]

odds_app = typer.Typer(no_args_is_help=True, help="Exact odds, under any rules.")


def register(app: typer.Typer) -> None:
    app.add_typer(odds_app, name="odds")


def _warriors(rules: "Ruleset", texts: Sequence[str], setting: str) -> list["Fighter"]:
    from wyrdhouse.odds.matchups import Matchup

    return Matchup(texts[0], tuple(texts[1:]), setting=setting).fighters(rules)


@odds_app.command()
def attack(
    first: First,
    second: Second,
    charging: Charging = False,
    first_round: FirstRound = False,
    setting: Place = "",
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """All of A's attacks in one round, on a standing B who does not strike back."""
    from wyrdhouse import odds
    from wyrdhouse.cli.odds_output import show_strike

    a, b = _warriors(ruleset(rules, prefer, settings), [first, second], setting)
    show_strike(odds.attack(a, b, charging=charging, first_round=first_round), as_json)


@odds_app.command()
def shot(
    first: First,
    second: Second,
    distance: Annotated[float, typer.Option("--range", metavar="N", help="In inches.")],
    cover: Cover = False,
    moved: Moved = False,
    setting: Place = "",
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """One turn of A's shooting at B."""
    from wyrdhouse import odds
    from wyrdhouse.cli.odds_output import show_strike

    a, b = _warriors(ruleset(rules, prefer, settings), [first, second], setting)
    show_strike(odds.shot(a, b, distance, cover=cover, moved=moved), as_json)


@odds_app.command()
def spell(
    first: First,
    name: Annotated[str, typer.Argument(metavar="SPELL", help="A spell or prayer that does harm.")],
    second: Second,
    easier: Annotated[
        int, typer.Option("--easier", metavar="N", help="A has learned it N more times.")
    ] = 0,
    setting: Place = "",
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """One attempt by A to cast a spell at B, who is within its reach."""
    from wyrdhouse import odds
    from wyrdhouse.cli.odds_output import show_spell

    a, b = _warriors(ruleset(rules, prefer, settings), [first, second], setting)
    show_spell(odds.spell(a, name, b, easier=easier), as_json)


@odds_app.command()
def duel(
    first: First,
    enemies: Enemies,
    charged: Charged = False,
    setting: Place = "",
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """A charges, and they fight until one side is out of action."""
    from wyrdhouse import odds
    from wyrdhouse.cli.odds_output import show_fight

    a, *others = _warriors(ruleset(rules, prefer, settings), [first, *enemies], setting)
    found = odds.fight([a], others, charged=charged)
    show_fight(found, a.name, " + ".join(each.name for each in others), as_json)


@odds_app.command()
def compare(
    first: First,
    enemies: Enemies,
    rules: Annotated[
        list[str],
        typer.Option("--rules", metavar="R", help="Once for each ruleset. One is set beside core."),
    ],
    one_round: Annotated[bool, typer.Option("--attack", help="A's attacks, not a duel.")] = False,
    distance: Annotated[
        float | None, typer.Option("--range", metavar="N", help="A's shots, not a duel.")
    ] = None,
    cast: Annotated[str, typer.Option("--spell", metavar="NAME", help="A casts it.")] = "",
    charged: Charged = False,
    charging: Charging = False,
    first_round: FirstRound = False,
    cover: Cover = False,
    moved: Moved = False,
    setting: Place = "",
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """One question under several rulesets, with the rules that move the answer."""
    from wyrdhouse.app.house_rules import comparing
    from wyrdhouse.app.rulesets import select
    from wyrdhouse.cli.odds_lists import show_comparison
    from wyrdhouse.odds.matchups import Contest, Matchup

    contest = Contest.ATTACK if one_round or charging or first_round else Contest.DUEL
    contest = Contest.SPELL if cast else contest
    matchup = Matchup(
        first,
        tuple(enemies),
        contest if distance is None else Contest.SHOT,
        charged=charged,
        charging=charging,
        first_round=first_round,
        distance=distance or 0,
        cover=cover,
        moved=moved,
        spell=cast,
        setting=setting,
    )
    names = rules if len(rules) > 1 else ["core", *rules]
    selections = {name: select(name, prefer or (), settings or ()) for name in names}
    show_comparison(comparing.compare(matchup, selections), as_json)


@odds_app.command()
def kit(
    first: First,
    enemies: Enemies,
    gold: Annotated[int | None, typer.Option(metavar="N", help="The most to spend.")] = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many to list.")] = 8,
    every: Annotated[bool, typer.Option("--all", help="Try every loadout: slower.")] = False,
    charged: Charged = False,
    rules: Rules = None,
    setting: Place = "",
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """The weapons and armour that A may buy, by his wins against B and by wins for the gold."""
    from wyrdhouse import odds
    from wyrdhouse.cli.odds_lists import show_kits

    a, *others = _warriors(ruleset(rules, prefer, settings), [first, *enemies], setting)
    show_kits(odds.best_kit(a, others, gold=gold, charged=charged, exhaustive=every), top, as_json)


@odds_app.command()
def table(
    name: Annotated[str, typer.Argument(help='Such as "serious injuries".')] = "",
    modifier: Annotated[int, typer.Option(metavar="N", help="Added to the roll.")] = 0,
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """The results of any chart. With no name, the charts that there are."""
    from wyrdhouse.cli.odds_lists import show_chart, show_charts
    from wyrdhouse.odds.tables import chart, charts

    chosen = ruleset(rules, prefer, settings)
    if name:
        show_chart(chart(chosen, name, modifier=modifier), as_json)
    else:
        show_charts({each.key: each.title for each in charts(chosen)}, as_json)


@odds_app.command("test")
def check(
    first: First,
    name: Annotated[str, typer.Argument(metavar="TEST", help="Such as Ld, I, fear or climb.")],
    setting: Place = "",
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Whether A passes a characteristic or Leadership test."""
    from wyrdhouse import odds
    from wyrdhouse.cli.odds_lists import show_check

    who = odds.warrior(f"{first}, {setting}", ruleset(rules, prefer, settings))
    show_check(odds.check(who, name), as_json)


@odds_app.command()
def explore(
    dice: Annotated[int, typer.Argument(help="How many exploration dice are rolled.")],
    size: Annotated[int, typer.Option(metavar="N", help="The warband's, for the sale.")] = 10,
    place: Annotated[str, typer.Option(metavar="ID", help="Another exploration chart.")] = "",
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """The wyrdstone, the gold and the finds of an exploration."""
    from wyrdhouse.campaign.forecasts import income
    from wyrdhouse.cli.odds_lists import show_income

    show_income(income(ruleset(rules, prefer, settings), dice, size, place), as_json)


@odds_app.command()
def rare(
    item: Annotated[str, typer.Argument(help='Such as "gromril armour".')],
    seeker: Annotated[str, typer.Option("--by", metavar="A", help=f"A Hero, {_WARRIOR}.")] = "",
    searches: Annotated[int, typer.Option(metavar="N", help="How many such Heroes look.")] = 1,
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Whether a search finds a rare item."""
    from wyrdhouse import odds
    from wyrdhouse.campaign.forecasts import finding
    from wyrdhouse.cli.odds_lists import show_finding

    hero = odds.warrior(seeker, ruleset(rules, prefer, settings))
    show_finding(finding(hero.sheet, item, searches), as_json)
