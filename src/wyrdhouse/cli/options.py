"""Options that several commands share."""

from typing import Annotated

import typer

from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.cli.output import complain
from wyrdhouse.rules import Ruleset

Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="R",
        help="Pack ids, rule ids, -rule.id to drop one, and YAML packs, with commas between.",
    ),
]
Prefer = Annotated[
    list[str] | None,
    typer.Option("--prefer", metavar="ID", help="The pack or rule that wins its clashes."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="RULE:NAME=VALUE", help="Change one of a rule's settings."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def ruleset(rules: Rules, prefer: Prefer = None, settings: Settings = None) -> Ruleset:
    chosen = load_ruleset(select(rules or (), prefer or (), settings or ()))
    for warning in chosen.warnings:
        complain(f"warning: {warning}")
    return chosen
