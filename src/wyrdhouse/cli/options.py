"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from secrets import randbelow
from typing import Annotated, Any

import typer

from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.cli import completion
from wyrdhouse.cli.output import warn
from wyrdhouse.rules import Ruleset

_SEEDS = 1_000_000

Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="R",
        help="Pack ids, rule ids, -rule.id to drop one, and YAML packs, with commas between.",
        autocompletion=completion.rule_ids,
    ),
]
Prefer = Annotated[
    list[str] | None,
    typer.Option(
        "--prefer",
        metavar="ID",
        help="The pack or rule that wins its clashes.",
        autocompletion=completion.rule_ids,
    ),
]
RuleSettings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="RULE:NAME=VALUE", help="Change one of a rule's settings."),
]
Setting = Annotated[
    str,
    typer.Option(
        "--setting",
        metavar="ID",
        help="Where they fight, such as sewers.",
        autocompletion=completion.ids_of("setting"),
    ),
]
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
    """The command takes --rules, --prefer and --set, and its first parameter is their ruleset."""
    _, *own = signature(command).parameters.values()
    choice = signature(_ruleset).parameters

    @wraps(command, assigned=("__name__", "__doc__"))
    def run(**given: Any) -> None:
        ruleset = _ruleset(**{name: given.pop(name) for name in choice})
        command(ruleset, **given)

    offered = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *choice.values())]
    run.__signature__ = Signature(offered)  # type: ignore[attr-defined]
    return run
