"""What a house rule does, in words, for the rulebook and for a roster."""

from collections.abc import Iterator

from wyrdhouse.render.words.entries import describe
from wyrdhouse.render.words.voice import Voice, series
from wyrdhouse.rules import Entry, Rule, Ruleset, Trait
from wyrdhouse.rules.ruleset import EVERYONE

_BEHAVIOUR = ("reacts", "do", "effects", "modifiers", "sets", "adds")
_FIGURES: dict[str, object] = {"sets": {}, "adds": {}}
"""The rulebook lists changes to these as figures, beside what they were."""


def rule_sentences(rules: Ruleset, rule_id: str) -> tuple[str, ...]:
    """Say what a rule does to everyone, and what it bans."""
    return (*describe(rules, rules.find(EVERYONE, rule_id)), *ban_sentences(rules, rule_id))


def ban_sentences(rules: Ruleset, rule_id: str) -> tuple[str, ...]:
    banned = [Voice(rules).name(ref) for ref, by in rules.banned.items() if by == rule_id]
    return (f"Bans {series(banned)}.",) if banned else ()


def revisions(rules: Ruleset, base: Ruleset, rule_id: str) -> Iterator[str]:
    """Say how each entry of the game that a rule changes now acts, and how it no longer does."""
    changed: dict[str, list[str]] = {}
    for ref in sorted(rules.touched.get(rule_id, ())):
        new, old = rules.entry(ref), base.entry(ref)
        if new and old:
            now, before = describe(rules, _unfigured(new)), describe(base, _unfigured(old))
            added = " ".join(each for each in now if each not in before)
            dropped = " ".join(each for each in before if each not in now)
            if text := " ".join(filter(None, (added, dropped and f"No longer so: “{dropped}”"))):
                changed.setdefault(text, []).append(new.name)
    return (f"{', '.join(dict.fromkeys(names))}: {text}" for text, names in changed.items())


def _unfigured(entry: Entry) -> Entry:
    return entry.but(**_FIGURES) if isinstance(entry, Trait) else entry


def rule_text(rules: Ruleset, rule: Rule) -> str:
    """Return a rule's summary, or if it has none, all that can be said of what it touches."""
    if rule.summary:
        return rule.summary
    refs = sorted(rules.touched.get(rule.id, frozenset()) - rules.banned.keys())
    entries = filter(None, (rules.entry(ref) for ref in refs if ref != EVERYONE.ref(rule.id)))
    told = (
        (entry.name, describe(rules, entry)) for entry in entries if not isinstance(entry, Trait)
    )
    others = (f"{name}: {' '.join(words)}" for name, words in told if words)
    return " ".join((*rule_sentences(rules, rule.id), *others))


def card_text(rules: Ruleset, entry: Entry) -> str:
    """Return an entry's summary. If it has none, or one that a patch outdates, say how it acts."""
    if not entry.summary:
        return " ".join(describe(rules, entry))
    author = rules.source(f"{entry.ref}.summary")
    if not (patching := sorted(rules.derived(_patched_by).get(entry.ref, set()) - {author})):
        return entry.summary
    if not any(map(rules.is_clubs, patching)):  # A shipped rule has been worded for players.
        titles = series(f"“{rules.rules[each].title}”" for each in patching)
        return f"{entry.summary} See also {titles}, in the house rules."
    words = " ".join(describe(rules, entry))
    return f"{entry.summary} As played: {words}" if words else entry.summary


def _patched_by(rules: Ruleset) -> dict[str, set[str]]:
    """Return, by ref, the house rules that have a hand in how an entry acts."""
    found: dict[str, set[str]] = {}
    for path, rule_id in rules.compiled["sources"].items():
        kind, entry_id, field, *_ = (*path.split("."), "", "")
        if field in _BEHAVIOUR and rules.house_rule(rule_id):
            found.setdefault(f"{kind}.{entry_id}", set()).add(rule_id)
    return found
