"""A club's rulebook: just what differs from the base game, ready for a page or a PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wyrdhouse.battle.scenarios.placements import parts_reached
from wyrdhouse.campaign.outcomes import NamedOutcome
from wyrdhouse.names import in_words
from wyrdhouse.render.words.entries import describe
from wyrdhouse.render.words.figures import figures_in_words, speaks_for_itself
from wyrdhouse.render.words.house_rules import ban_sentences, revisions, rule_sentences
from wyrdhouse.render.words.voice import series
from wyrdhouse.rules import Entry, Pack, Rule, Ruleset, Trait
from wyrdhouse.rules.differences import Difference, differences
from wyrdhouse.rules.language.control import Use, is_announced
from wyrdhouse.rules.language.effects import Give
from wyrdhouse.rules.pack import PackHeader
from wyrdhouse.warband.items import ITEM, Item
from wyrdhouse.warband.lists import WarriorType
from wyrdhouse.warband.traits import CONDITION

OPTIONAL_RULES = "Optional rules"


class EntryWords(NamedTuple):
    """An entry that a rule adds or changes, in its own words and in those worked out from it."""

    name: str
    about: str
    workings: str = ""


@dataclass(frozen=True)
class RulebookArticle:
    rule: Rule
    summary: str
    workings: tuple[str, ...]
    """These sentences are worked out from the rule's data, so they cannot fall behind it."""
    settings: tuple[str, ...]
    changes: tuple[str, ...]
    additions: tuple[EntryWords, ...]


@dataclass(frozen=True)
class RulebookChapter:
    header: PackHeader
    articles: tuple[RulebookArticle, ...]

    @property
    def title(self) -> str:
        return chapter_title(self.header)


def chapter_title(header: PackHeader) -> str:
    return OPTIONAL_RULES if header.base else header.name or in_words(header.id)


def chapters(rules: Ruleset, base: Ruleset, packs: Sequence[Pack]) -> list[RulebookChapter]:
    """Make a chapter for each pack with an active house rule."""
    changed = differences(rules, base)
    found = []
    for pack in packs:
        played = (rule for rule in pack.rules.values() if rule.id in changed)
        if articles := tuple(_article(rules, base, rule, changed[rule.id]) for rule in played):
            found.append(RulebookChapter(pack.header, articles))
    return found


def _article(rules: Ruleset, base: Ruleset, rule: Rule, difference: Difference) -> RulebookArticle:
    helpers = _told_by_announcements(rules, difference.added)
    added = [_addition(rules, entry) for entry in difference.added if entry not in helpers]
    changes = [*figures_in_words(rules, base, rule, difference.revised)]
    if speaks_for_itself(rules, rule):
        own: tuple[str, ...] = ()
        worded = {entry.name for entry in difference.added if entry.summary or _facts(rules, entry)}
        added = [each._replace(workings="") for each in added if each.name in worded]
        changes += _reworded(rules, base, rule)
    else:
        own = rule_sentences(rules, rule.id)
        changes += revisions(rules, base, rule.id)
    return RulebookArticle(
        rule,
        rule.summary or " ".join(own),
        own if rule.summary else (),
        tuple(_settings(rules, rule)),
        tuple(changes),
        tuple(each for each in added if each.about),
    )


def _reworded(rules: Ruleset, base: Ruleset, rule: Rule) -> Iterator[str]:
    """Yield the summaries that a rule gives to entries of the game, and the bans that it makes."""
    names: dict[str, list[str]] = {}
    for ref in sorted(rules.touched.get(rule.id, ())):
        new, old = rules.entry(ref), base.entry(ref)
        if new and old and new.summary and rules.source(f"{ref}.summary") == rule.id:
            names.setdefault(new.summary, []).append(new.name)
    yield from (f"{', '.join(dict.fromkeys(its))}: {text}" for text, its in names.items())
    yield from ban_sentences(rules, rule.id)


def _told_by_announcements(rules: Ruleset, added: Sequence[Entry]) -> set[Entry]:
    """Return the conditions and the lesser outcomes, for which an announced outcome speaks."""
    parts = list(parts_reached(rules, filter(is_announced, added)))
    given = (rules.entry(each.give) for each in parts if isinstance(each, Give))
    used = (rules.entry(each.use) for each in parts if isinstance(each, Use))
    lesser = (e for e in used if isinstance(e, NamedOutcome) and not (e.announced or e.rows))
    return {*(each for each in given if each and each.kind_id == CONDITION.id), *lesser}


def _settings(rules: Ruleset, rule: Rule) -> Iterator[str]:
    for name, setting in rule.settings.items():
        value = rules.setting(rule.id, name)
        shown = setting.options.get(value, value) if isinstance(value, str) else ", ".join(value)
        yield f"{setting.label}: {shown}"


def _facts(rules: Ruleset, entry: Entry) -> str:
    if isinstance(entry, Item) and entry.cost is not None:
        dice = f"+{entry.cost_dice}" if entry.cost_dice else ""
        return f"{entry.cost}{dice} gc, {f'Rare {entry.rarity}' if entry.rarity else 'common'}."
    if isinstance(entry, WarriorType) and entry.unlisted:
        kit = [rules.get(ITEM, each).name for each in next(iter(entry.kits), ())]
        return f"{entry.profile}; {series(kit)}." if kit else f"{entry.profile}."
    return f"{entry.cost} gc; {entry.profile}." if isinstance(entry, WarriorType) else ""


def _addition(rules: Ruleset, entry: Entry) -> EntryWords:
    facts = _facts(rules, entry)
    if not facts and is_announced(entry) and entry.summary:
        return EntryWords(entry.name, entry.summary)
    workings = " ".join(describe(rules, entry))
    summary = entry.summary if workings or isinstance(entry, Trait) else ""
    about = f"{facts} {summary or workings}".strip()
    return EntryWords(entry.name, about, workings if summary else "")
