"""Looking things up in a club's rules."""

import re
from typing import Any, NamedTuple, cast

from wyrdhouse.app.rulesets import known_packs, load_ruleset
from wyrdhouse.names import name_key
from wyrdhouse.render.lookup.index import IndexLine, IndexSubject, index
from wyrdhouse.render.lookup.rules import rule_index
from wyrdhouse.render.rulebook import RulebookChapter, chapter_title, chapters
from wyrdhouse.rules import Entry, Ruleset, Selection
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.ruleset import EVERYONE

_MOST_FOUND = 20
_DOTTED_ID = re.compile(r"[\w-]+(?:\.[\w-]+)+")


class PackInPlay(NamedTuple):
    id: str
    title: str
    rules: tuple[str, ...]
    """These are the titles of its rules that are on."""


def rulebook(selection: Selection) -> tuple[RulebookChapter, ...]:
    return _rulebook(load_ruleset(selection), selection)


@per_ruleset(1)
def _rulebook(rules: Ruleset, selection: Selection) -> tuple[RulebookChapter, ...]:
    return tuple(chapters(rules, load_ruleset(Selection()), known_packs(selection)))


def packs_in_play(selection: Selection) -> tuple[PackInPlay, ...]:
    """Return the rulebook's chapters, without the work of wording their rules."""
    return _packs_in_play(load_ruleset(selection), selection)


@per_ruleset(1)
def _packs_in_play(rules: Ruleset, selection: Selection) -> tuple[PackInPlay, ...]:
    on = set(filter(rules.house_rule, rules.compiled["rules"]))
    return tuple(
        PackInPlay(pack.id, chapter_title(pack.header), titles)
        for pack in (known_packs(selection) if on else ())
        if (titles := tuple(rule.title for rule in pack.rules.values() if rule.id in on))
    )


def club_index(selection: Selection, *subjects: IndexSubject) -> list[IndexLine]:
    """Return all that a club may look up on those subjects, as it plays them."""
    rules, lines = load_ruleset(selection), list[IndexLine]()
    for each in subjects:
        lines += _rule_lines(rules, selection) if each is IndexSubject.RULES else index(rules, each)
    return lines


@per_ruleset(1)
def _rule_lines(rules: Ruleset, selection: Selection) -> tuple[IndexLine, ...]:
    return tuple(rule_index(rules, rulebook(selection), known_packs(selection)))


def warnings_in_words(selection: Selection) -> list[str]:
    """Return the warnings about a club's rules, with each rule called by its title."""
    if not (warnings := load_ruleset(selection).warnings):
        return []
    packs = known_packs(selection)
    titles = {rule.id: f"“{rule.title}”" for pack in packs for rule in pack.rules.values()}
    return [_DOTTED_ID.sub(lambda found: titles.get(found[0], found[0]), w) for w in warnings]


def search_entries(rules: Ruleset, words: str) -> list[Entry]:
    """Find the entries whose id or name holds all the words, the shortest name first."""
    wanted = [word for word in map(name_key, words.split()) if word]
    entries = cast(dict[str, dict[str, Any]], rules.compiled["entries"])
    refs = [
        ref
        for ref, written in entries.items()
        if wanted and all(word in name_key(ref + written["name"]) for word in wanted)
        if not ref.startswith(EVERYONE.ref(""))
    ]
    refs.sort(key=lambda ref: len(entries[ref]["name"]))
    return list(filter(None, map(rules.entry, refs[:_MOST_FOUND])))
