"""The index of a club's house rules and the game's optional ones, and the article on each."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pydantic import InstanceOf

from wyrdhouse.render.cards import Note
from wyrdhouse.render.lookup.contents import Article, ArticlePoint, ArticleSection
from wyrdhouse.render.lookup.index import IndexLine, IndexSubject, index_line, search_text
from wyrdhouse.render.lookup.warriors import references_to
from wyrdhouse.render.rulebook import OPTIONAL_RULES, RulebookArticle, RulebookChapter
from wyrdhouse.rules import Entry, Pack, Rule, Ruleset


class IndexedRule(Entry):
    """It stands for a rule in an index, whose other lines are all entries."""

    written: InstanceOf[RulebookArticle]
    credit: str


def rule_ref(rule: Rule) -> str:
    return f"rule.{rule.id}"


def rule_index(
    rules: Ruleset, book: Sequence[RulebookChapter], packs: Sequence[Pack]
) -> Iterator[IndexLine]:
    """Yield a line for each rule in the club's book, then for the game's other optional rules."""
    for chapter in book:
        for written in chapter.articles:
            yield _line(rules, written, chapter.title, chapter.header.credit)
    in_book = {written.rule.id for chapter in book for written in chapter.articles}
    for rule in (rule for pack in packs if pack.header.base for rule in pack.rules.values()):
        if rule.optional and rule.id not in in_book:
            yield _line(rules, RulebookArticle(rule, rule.summary, (), (), (), ()), OPTIONAL_RULES)


def _line(rules: Ruleset, written: RulebookArticle, chapter: str, credit: str = "") -> IndexLine:
    rule = written.rule
    entry = IndexedRule(
        ref=rule_ref(rule), name=rule.title, written=written, credit=rule.credit or credit
    )
    parts = (written.workings, written.settings, written.changes, rule.rulings, *written.additions)
    return IndexLine(
        entry,
        IndexSubject.RULES,
        sorts=(chapter,),
        price=None,
        text=search_text((rule.id, rule.title), " ".join(chain([written.summary], *parts))),
        is_house_made=False,
        is_offered=rule.id in rules.rules,
        is_banned=False,
        summary=written.summary,
        source=chapter,
    )


def _section(title: str, texts: Iterable[str]) -> ArticleSection:
    return ArticleSection(title, tuple(ArticlePoint(Note("", each)) for each in texts))


def rule_article(rules: Ruleset, line: IndexLine, entry: IndexedRule) -> Article:
    written = entry.written
    added = (
        ArticlePoint(Note(name, f"{about} As played: {workings}" if workings else about))
        for name, about, workings in written.additions
    )
    touched = (index_line(rules, ref) for ref in sorted(rules.touched.get(written.rule.id, ())))
    sections = (
        _section("As played", written.workings),
        _section("Settings", written.settings),
        ArticleSection("What it adds", tuple(added)),
        _section("What it changes", written.changes),
        _section("Rulings", written.rule.rulings),
        ArticleSection("See also", references_to(each.entry for each in touched if each)),
    )
    opening = ArticlePoint(Note("", written.summary))
    return Article(line, entry.credit, opening, tuple(each for each in sections if each.points))
