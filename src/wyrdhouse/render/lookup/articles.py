"""An article on a list, a hireling or an item, with what a club's rules have changed in it."""

from collections.abc import Iterable, Iterator, Sequence

from wyrdhouse.render.cards import Note
from wyrdhouse.render.lookup import equipment, warriors
from wyrdhouse.render.lookup.contents import Article, ArticlePoint, ArticleSection
from wyrdhouse.render.lookup.index import Indexed, IndexLine
from wyrdhouse.render.words.house_rules import rule_text
from wyrdhouse.rules import Entry, Ruleset
from wyrdhouse.rules.differences import changed_figures
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.warband.items import EQUIPMENT
from wyrdhouse.warband.lists import WARRIOR, WarbandList, WarriorType


def article(rules: Ruleset, base: Ruleset, line: IndexLine) -> Article:
    """Write the article under `rules`. `base` is the game that they are compared with."""
    sections: Iterable[ArticleSection]
    match entry := line.entry:
        case WarbandList():
            opening = warriors.list_opening(rules, entry)
            sections = warriors.list_sections(rules, entry)
        case WarriorType():
            opening = warriors.hireling_opening(rules, entry)
            sections = warriors.hireling_sections(rules, entry)
        case _:
            opening = equipment.item_opening(rules, entry)
            sections = equipment.item_sections(rules, entry)
    rule = rules.rules[rules.source(entry.ref)]
    rulings = tuple(ArticlePoint(Note("", each)) for each in rule.rulings)
    closing = (
        ArticleSection("Under our rules", tuple(_house_rules(rules, base, _parts(rules, entry)))),
        ArticleSection(f"Rulings: {rule.title}", rulings),
    )
    filled = tuple(section for section in (*sections, *closing) if section.points)
    return Article(line, "" if rule.credit == entry.publication else rule.credit, opening, filled)


def _parts(rules: Ruleset, entry: Indexed) -> list[Entry]:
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
        changes = tuple(("Changed", str(figure)) for by, figure in figures if by == rule_id)
        if changes or touched & refs or _asks_about(rules, rule_id, words):
            rule = rules.rules[rule_id]
            yield ArticlePoint(Note(rule.title, rule_text(rules, rule)), facts=changes)


def _asks_about(rules: Ruleset, rule_id: str, words: set[str]) -> bool:
    """Tell whether a condition of what the rule does to everyone names one of those ids or tags."""
    shared = rules.find(EVERYONE, rule_id)
    conditions = [each.when for each in shared.modifiers] if shared else []
    conditions += [each.when for each in shared.reacts] if shared else []
    terms = (term.rpartition(".") for each in conditions for term in each.terms())
    return any(before and word in words for before, _, word in terms)
