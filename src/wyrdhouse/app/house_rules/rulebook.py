"""Looking things up in a club's rules."""

from typing import Any, cast

from wyrdhouse.app.rulesets import known_packs, load_ruleset
from wyrdhouse.names import name_key
from wyrdhouse.render.rulebook import RulebookChapter, chapters
from wyrdhouse.rules import Entry, Ruleset, Selection
from wyrdhouse.rules.ruleset import EVERYONE

_MOST_FOUND = 20


def rulebook(selection: Selection, words: str = "") -> list[RulebookChapter]:
    base = load_ruleset(Selection())
    return chapters(load_ruleset(selection), base, known_packs(selection), words)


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
