"""What a shell offers at the Tab key. Typer keeps those that begin with what was typed."""

from collections.abc import Callable
from contextlib import suppress

import typer

from wyrdhouse.app.packs import installed_packs
from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.errors import InputError


def rule_ids(incomplete: str) -> list[str]:
    """Complete the last word of a list. A pack's rules are offered once its dot is typed."""
    last = incomplete.rpartition(",")[2].removeprefix("-")
    packs = installed_packs()
    ids = [rule for pack in packs for rule in pack.rules] if "." in last else [p.id for p in packs]
    return [incomplete.removesuffix(last) + each for each in ids]


def _refs(ctx: typer.Context) -> list[str]:
    """List every entry under the rules that have been typed so far, if those compile."""
    with suppress(InputError):
        selection = select(ctx.params.get("rules") or (), ctx.params.get("prefer") or ())
        return sorted(load_ruleset(selection).compiled["entries"])
    return []


def refs(ctx: typer.Context, incomplete: str) -> list[str]:
    """Offer the kinds of entry, and after the dot the entries themselves."""
    found = _refs(ctx)
    return found if "." in incomplete else sorted({ref.partition(".")[0] for ref in found})


def ids_of(kind: str) -> Callable[[typer.Context], list[str]]:
    def ids(ctx: typer.Context) -> list[str]:
        return [ref.partition(".")[2] for ref in _refs(ctx) if ref.startswith(f"{kind}.")]

    return ids
