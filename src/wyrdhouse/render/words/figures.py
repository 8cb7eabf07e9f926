"""The figures that a house rule changes, as a player is told of them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wyrdhouse.render.words.people import someone
from wyrdhouse.render.words.voice import Voice
from wyrdhouse.rules import Rule, Ruleset
from wyrdhouse.rules.differences import ChangedFigure
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.items import ITEM

_LABELS = {
    **{each: each for each in ("name", "cost", "rarity", "upkeep", "rating", "gold")},
    **{each: each for each in ("profile", "experience", "difficulty")},
    "cost_dice": "dice added to the cost",
    "counts_as": "counts as",
    "maximums": "racial maximums",
    "min": "fewest models",
    "max": "most models",
    "at_most": "at most",
    "places": "places taken in the warband",
    "users": "may be carried by",
    "buyers": "may be bought by",
    "learners": "may be learned by",
    "sets.range": "range",
    "sets.hit-strength": "Strength",
    "adds.hit-strength": "bonus to Strength",
    "adds.armour-piercing": "penalty to armour saves",
    "sets.armour-save": "armour save",
}
"""Players know these figures from the game itself. So they do a list's own prices."""


def speaks_for_itself(rules: Ruleset, rule: Rule) -> bool:
    """A shipped rule has been worded for players, so they need not read of its workings."""
    return bool(rule.summary) and not rules.is_clubs(rule.id)


def figures_in_words(
    rules: Ruleset, base: Ruleset, rule: Rule, figures: Iterable[ChangedFigure]
) -> Iterator[str]:
    """Word each of the figures that a rule has changed from those of `base`."""
    for each in figures:
        is_known = each.path in _LABELS or each.path.startswith("prices.")
        if is_known or not speaks_for_itself(rules, rule):
            before = each.before and _value(base, each, each.before)
            label, after = _LABELS.get(each.path, each.field), _value(rules, each, each.after)
            yield str(replace(each, field=label, before=before, after=after))


def _value(rules: Ruleset, figure: ChangedFigure, written: str) -> str:
    if isinstance(typed := getattr(rules.entry(figure.ref), figure.path, None), Predicate):
        return someone(typed, Voice(rules))
    if entry := rules.entry(ITEM.ref(written) if figure.path == "counts_as" else written):
        return entry.name
    is_an_id = written.islower() and written.replace("-", "").isalpha()
    return written.replace("-", " ") if is_an_id else written
