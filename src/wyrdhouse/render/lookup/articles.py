"""An article on anything in an index, with what a club's rules have changed in it."""

from collections.abc import Iterable, Iterator, Sequence

from wyrdhouse.render.cards import Note
from wyrdhouse.render.lookup import equipment, traits, warriors
from wyrdhouse.render.lookup.contents import Article, ArticlePoint, ArticleSection
from wyrdhouse.render.lookup.index import IndexLine
from wyrdhouse.render.lookup.rules import IndexedRule, rule_article
from wyrdhouse.render.words.figures import figures_in_words
from wyrdhouse.render.words.house_rules import rule_text
from wyrdhouse.rules import Entry, Ruleset, Trait
from wyrdhouse.rules.differences import changed_figures
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.warband.grades import Published
from wyrdhouse.warband.items import EQUIPMENT, Item, Upgrade
from wyrdhouse.warband.lists import WARRIOR, WarbandList, WarriorType


def article(rules: Ruleset, base: Ruleset, line: IndexLine) -> Article:
    """Write the article under `rules`. `base` is the game that they are compared with."""
    sections: Iterable[ArticleSection]
    match entry := line.entry:
        case IndexedRule():
            return rule_article(rules, line, entry)
        case WarbandList():
            opening = warriors.list_opening(rules, entry)
            sections = warriors.list_sections(rules, entry)
        case WarriorType():
            opening = warriors.hireling_opening(rules, entry)
            sections = warriors.hireling_sections(rules, entry)
        case Item() | Upgrade():
            opening = equipment.item_opening(rules, entry)
            sections = equipment.item_sections(rules, entry)
        case _:
            assert isinstance(entry, Trait)
            opening = traits.trait_opening(rules, entry)
            sections = traits.trait_sections(rules, entry)
    rule = rules.rules[rules.source(entry.ref)]
    rulings = tuple(ArticlePoint(Note("", each)) for each in rule.rulings)
    closing = (
        ArticleSection("Under our rules", tuple(_house_rules(rules, base, _parts(rules, entry)))),
        ArticleSection(f"Rulings: {rule.title}", rulings),
    )
    filled = tuple(section for section in (*sections, *closing) if section.points)
    is_credited = isinstance(entry, Published) and rule.credit == entry.publication
    return Article(line, "" if is_credited else rule.credit, opening, filled)


def _parts(rules: Ruleset, entry: Entry) -> list[Entry]:
    """Return the entry, and for a list its warriors and their equipment lists."""
    if not isinstance(entry, WarbandList):
        return [entry]
    kinds = [rules.get(WARRIOR, each) for each in entry.warriors]
    lists = dict.fromkeys(each for kind in kinds for each in kind.equipment)
    return [entry, *kinds, *(rules.get(EQUIPMENT, each) for each in lists)]


def _house_rules(rules: Ruleset, base: Ruleset, parts: Sequence[Entry]) -> Iterator[ArticlePoint]:
    """Yield each house rule that changes those entries or asks about them, with its figures."""
    refs, words = {each.ref for each in parts}, {w for e in parts for w in (e.id, *e.tags)}
    figures = [found for each in parts for found in changed_figures(rules, base, each.ref)]
    for rule_id, touched in rules.touched.items():
        rule, own = rules.rules[rule_id], [figure for by, figure in figures if by == rule_id]
        if own or touched & refs or _asks_about(rules, rule_id, words):
            changes = tuple(("Changed", each) for each in figures_in_words(rules, base, rule, own))
            yield ArticlePoint(Note(rule.title, rule_text(rules, rule)), facts=changes)


def _asks_about(rules: Ruleset, rule_id: str, words: set[str]) -> bool:
    """Tell whether a condition of what the rule does to everyone names one of those ids or tags."""
    shared = rules.find(EVERYONE, rule_id)
    conditions = [each.when for each in shared.modifiers] if shared else []
    conditions += [each.when for each in shared.reacts] if shared else []
    terms = (term.rpartition(".") for each in conditions for term in each.terms())
    return any(before and word in words for before, _, word in terms)
