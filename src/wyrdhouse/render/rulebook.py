"""A club's rulebook: just what differs from the base game, ready for a page or a PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wyrdhouse.names import name_key
from wyrdhouse.rules import Entry, Pack, Rule, Ruleset, Trait
from wyrdhouse.rules.differences import Difference, differences
from wyrdhouse.rules.pack import PackHeader
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.lists import WarriorType


@dataclass(frozen=True)
class RulebookArticle:
    rule: Rule
    summary: str
    settings: tuple[str, ...]
    changes: tuple[str, ...]
    additions: tuple[tuple[str, str], ...]
    """These pair the name of each new entry with its description."""

    def mentions(self, words: str) -> bool:
        parts = (self.rule.id, self.rule.title, self.summary, *self.rule.rulings, *self.settings)
        text = name_key(" ".join((*parts, *self.changes, *map(" ".join, self.additions))))
        return all(name_key(word) in text for word in words.split())


@dataclass(frozen=True)
class RulebookChapter:
    header: PackHeader
    articles: tuple[RulebookArticle, ...]


def chapters(
    rules: Ruleset, base: Ruleset, packs: Sequence[Pack], words: str = ""
) -> list[RulebookChapter]:
    """Make a chapter for each pack with an active house rule that mentions all the `words`."""
    changed = differences(rules, base)
    found = []
    for pack in packs:
        articles = (_article(rules, r, changed[i]) for i, r in pack.rules.items() if i in changed)
        if matching := tuple(article for article in articles if article.mentions(words)):
            found.append(RulebookChapter(pack.header, matching))
    return found


def _article(rules: Ruleset, rule: Rule, difference: Difference) -> RulebookArticle:
    return RulebookArticle(
        rule,
        rule.summary or "; ".join(_modifiers(rules.find(EVERYONE, rule.id))),
        tuple(_settings(rules, rule)),
        tuple(map(str, difference.revised)),
        tuple((e.name, _about(e)) for e in difference.added if isinstance(e, Trait) and _about(e)),
    )


def _settings(rules: Ruleset, rule: Rule) -> Iterator[str]:
    for name, setting in rule.settings.items():
        value = rules.setting(rule.id, name)
        shown = setting.options.get(value, value) if isinstance(value, str) else ", ".join(value)
        yield f"{setting.label}: {shown}"


def _modifiers(trait: Entry | None) -> Iterator[str]:
    for modifier in trait.modifiers if isinstance(trait, Trait) else ():
        condition = f" when {modifier.when}" if str(modifier.when) else ""
        yield f"{modifier.but(label='').part(modifier.stat)}{condition}"


def _about(entry: Entry) -> str:
    facts = []
    if isinstance(entry, Item) and entry.cost is not None:
        dice = f"+{entry.cost_dice}" if entry.cost_dice else ""
        facts.append(
            f"{entry.cost}{dice} gc, {f'Rare {entry.rarity}' if entry.rarity else 'common'}."
        )
    elif isinstance(entry, WarriorType):
        facts.append(f"{entry.cost} gc; {entry.profile}.")
    return " ".join((*facts, entry.summary or "; ".join(_modifiers(entry)))).strip()
