"""`wyrdhouse odds`: the chances of an attack, a shot or a fight."""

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

odds_app = typer.Typer(no_args_is_help=True, help="Exact odds, under any rules.")


def register(app: typer.Typer) -> None:
    app.add_typer(odds_app, name="odds")


def _warriors(rules: "Ruleset", texts: Sequence[str]) -> list["Fighter"]:
    from wyrdhouse.odds import warrior

    return [warrior(text, rules, chr(ord("A") + place)) for place, text in enumerate(texts)]


@odds_app.command()
def attack(
    first: First,
    second: Second,
    charging: Annotated[bool, typer.Option("--charging", help="A has just charged.")] = False,
    first_round: Annotated[
        bool, typer.Option("--first-round", help="The combat has just begun, without his charge.")
    ] = False,
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """All of A's attacks in one round, on a standing B who does not strike back."""
    from wyrdhouse import odds
    from wyrdhouse.cli.odds_output import show_strike

    a, b = _warriors(ruleset(rules, prefer, settings), [first, second])
    show_strike(odds.attack(a, b, charging=charging, first_round=first_round), as_json)


@odds_app.command()
def shot(
    first: First,
    second: Second,
    distance: Annotated[float, typer.Option("--range", metavar="N", help="In inches.")],
    cover: Annotated[bool, typer.Option("--cover", help="B is in cover.")] = False,
    moved: Annotated[bool, typer.Option("--moved", help="A has moved this turn.")] = False,
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """One turn of A's shooting at B."""
    from wyrdhouse import odds
    from wyrdhouse.cli.odds_output import show_strike

    a, b = _warriors(ruleset(rules, prefer, settings), [first, second])
    show_strike(odds.shot(a, b, distance, cover=cover, moved=moved), as_json)


@odds_app.command()
def duel(
    first: First,
    enemies: Annotated[list[str], typer.Argument(metavar="B...", help="His enemy, or several.")],
    charged: Annotated[
        bool, typer.Option("--charged", help="His enemies charge, and have the first turn.")
    ] = False,
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """A charges, and they fight until one side is out of action."""
    from dataclasses import replace

    from wyrdhouse import odds
    from wyrdhouse.cli.odds_output import show_fight

    a, *others = _warriors(ruleset(rules, prefer, settings), [first, *enemies])
    if charged:
        turned = odds.fight(others, [a])
        found = replace(turned, first=turned.second, second=turned.first)
    else:
        found = odds.fight([a], others)
    show_fight(found, a.name, " + ".join(each.name for each in others), as_json)
