"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from secrets import randbelow
from typing import Annotated, Any

import typer

from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.cli import completion
from wyrdhouse.cli.output import warn
from wyrdhouse.rules import Ruleset

_SEEDS = 1_000_000
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where campaigns are kept, if not in your user folder."),
]


def rules_option(help_: str, metavar: str = "R") -> Any:
    """Declare an option that the shell completes with the ids of packs and rules."""
    return typer.Option(metavar=metavar, help=help_, autocompletion=completion.rule_ids)


def entry_option(kind: str, help_: str, metavar: str = "ID") -> Any:
    """Declare an option that the shell completes with the ids of that kind of entry."""
    return typer.Option(metavar=metavar, help=help_, autocompletion=completion.ids_of(kind))


def entry_argument(kind: str, help_: str) -> Any:
    return typer.Argument(metavar=kind.upper(), help=help_, autocompletion=completion.ids_of(kind))


Rules = Annotated[
    list[str] | None,
    rules_option("Pack ids, rule ids, -rule.id to drop one, and YAML packs, with commas between."),
]
Prefer = Annotated[
    list[str] | None, rules_option("The pack or rule that wins its clashes.", metavar="ID")
]
RuleSettings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="RULE:NAME=VALUE", help="Change one of a rule's settings."),
]
Setting = Annotated[str, entry_option("setting", help_="Where they fight, such as sewers.")]
Seed = Annotated[
    int,
    typer.Option(
        metavar="N",
        help="The same seed gives the same dice.",
        default_factory=lambda: randbelow(_SEEDS),
        show_default="a new one",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def _ruleset(
    rules: Rules = None, prefer: Prefer = None, rule_settings: RuleSettings = None
) -> Ruleset:
    chosen = load_ruleset(select(rules or (), prefer or (), rule_settings or ()))
    warn(chosen.warnings)
    return chosen


def under_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command --rules, --prefer and --set, and pass their ruleset as its first argument."""
    _, *own = signature(command).parameters.values()
    choice = signature(_ruleset).parameters

    @wraps(command, assigned=("__name__", "__doc__"))
    def run(**given: Any) -> None:
        ruleset = _ruleset(**{name: given.pop(name) for name in choice})
        command(ruleset, **given)

    offered = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *choice.values())]
    run.__signature__ = Signature(offered)  # type: ignore[attr-defined]
    return run


def open_data(data: Path | None) -> Path:
    """Start Django on the data folder. Nothing that uses the database can be imported sooner."""
    from wyrdhouse.web.folder import data_folder
    from wyrdhouse.web.server import start_django

    folder = (data or data_folder()).resolve()
    start_django(folder)
    return folder
