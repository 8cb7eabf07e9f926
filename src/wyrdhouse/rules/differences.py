"""What each house rule changes, worked out by comparing two rulesets."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import cast

from wyrdhouse.rules.content import Entry
from wyrdhouse.rules.ruleset import EVERYONE, Ruleset
from wyrdhouse.rules.tree import Plain

_FIGURES_BY_NAME = ("sets", "adds", "prices")
_NOT_FIGURES = ("ref", "summary", "run", "follows")
_TOLD_IN_WORDS = (
    *("do", "when", "for", "to", "counts", "per", "open_to", "by", "rerolls"),
    *("distance", "formula", "read_by", "against"),
)
"""These hold phrases of the rule language, which a player is never shown as they are written."""


@dataclass(frozen=True)
class ChangedFigure:
    """In each of the entries named, this field changed from `before` to `after`."""

    names: tuple[str, ...]
    field: str
    before: str | None
    after: str
    ref: str
    """This is the first of those entries."""
    path: str
    """This is the field as a pack writes it, such as `sets.range`."""

    def __str__(self) -> str:
        was = f" (was {self.before})" if self.before else ""
        return f"{', '.join(self.names)}: {self.field} {self.after}{was}"


@dataclass(frozen=True)
class Difference:
    added: tuple[Entry, ...] = ()
    revised: tuple[ChangedFigure, ...] = ()


def differences(rules: Ruleset, base: Ruleset) -> Mapping[str, Difference]:
    """Return what each house rule changes. Its modifiers and hooks are left to its summary."""
    added = defaultdict(list)
    revised: dict[str, dict[tuple[str, str | None, str], ChangedFigure]] = defaultdict(dict)
    for ref, written in rules.compiled["entries"].items():
        old = base.compiled["entries"].get(ref)
        if written == old or ref.startswith(EVERYONE.ref("")) or not (entry := rules.entry(ref)):
            continue
        if old is None:
            added[rules.source(ref)].append(entry)
            continue
        for rule, each in changed_figures(rules, base, ref):
            first = revised[rule].setdefault(key := (each.field, each.before, each.after), each)
            revised[rule][key] = replace(first, names=(*dict.fromkeys(first.names + each.names),))
    return {
        rule: Difference(tuple(added[rule]), tuple(revised[rule].values()))
        for rule in rules.rules
        if rules.house_rule(rule)
    }


def changed_figures(rules: Ruleset, base: Ruleset, ref: str) -> Iterator[tuple[str, ChangedFigure]]:
    """Yield each figure of one entry that is not the base game's, after the rule that set it."""
    if (old := base.compiled["entries"].get(ref)) is None:
        return
    before = dict(_figures(old))
    for path, after in _figures(rules.compiled["entries"][ref]):
        if after != before.get(path):
            names, was = (before["name"],), before.get(path)
            figure = ChangedFigure(names, _in_words(path), was, after, ref, path)
            yield rules.source(f"{ref}.{path}"), figure


def _figures(written: Plain) -> Iterator[tuple[str, str]]:
    for name, value in cast(dict[str, Plain], written).items():
        if isinstance(value, str) and name not in (*_NOT_FIGURES, *_TOLD_IN_WORDS):
            yield name, value
        elif isinstance(value, dict) and name in _FIGURES_BY_NAME:
            yield from ((f"{name}.{key}", str(figure)) for key, figure in value.items())


def _in_words(path: str) -> str:
    field, _, key = path.partition(".")
    words = {"sets": key, "adds": f"{key} changed by", "prices": f"price of {key}"}
    return words.get(field, field).replace("-", " ").replace("_", " ")
