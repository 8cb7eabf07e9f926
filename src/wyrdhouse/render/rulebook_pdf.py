"""A club's rulebook on paper, in two columns."""

from collections.abc import Iterator, Sequence

from wyrdhouse.render.columns import GAP, Columns
from wyrdhouse.render.paper import (
    ACCENT,
    FAINT,
    MARGIN,
    Paper,
    PaperSize,
    PrintedPdf,
    Style,
    TextRun,
    Typeface,
)
from wyrdhouse.render.rulebook import RulebookArticle, RulebookChapter

_TITLE = Style(Typeface.DISPLAY, 18, ACCENT)
_CHAPTER = Style(Typeface.DISPLAY, 12, ACCENT)
_HEADING = Style(Typeface.BOLD, 9)
_BODY = Style(size=8.5)
_NAME = Style(Typeface.BOLD, 8)
_DETAIL = Style(size=8)
_ASIDE = Style(size=7.5, colour=FAINT)
_NOTICE = "An unofficial fan tool made this. You need the rules to play."


def rulebook_pdf(campaign: str, book: Sequence[RulebookChapter], edition: str) -> PrintedPdf:
    """Print the rulebook. `edition` says which rules these are, and when they hold."""
    title = f"{campaign}: our rulebook"
    paper = Paper(title, PaperSize.A4)
    below = paper.write(MARGIN, MARGIN, paper.wrap([TextRun(title, _TITLE)], paper.width))
    below = paper.write(MARGIN, below, paper.wrap([TextRun(edition, _HEADING)], paper.width))
    columns = Columns(paper, below + 2 * GAP)
    if not book:
        columns.write([[TextRun("This campaign plays by the book.", _BODY)]])
    for chapter in book:
        header = chapter.header
        opening = [[TextRun(chapter.title, _CHAPTER)]]
        opening += [[TextRun(f"Credit: {header.credit}", _ASIDE)]] if header.credit else []
        for article in chapter.articles:
            columns.write([*opening, *_paragraphs(article)])
            opening = []
    return paper.finish(TextRun(_NOTICE, _ASIDE))


def _paragraphs(article: RulebookArticle) -> Iterator[list[TextRun]]:
    mark = [] if article.rule.enforced else [TextRun("  a reminder, not enforced", _ASIDE)]
    yield [TextRun(article.rule.title, _HEADING), *mark]
    yield [TextRun(article.summary, _BODY)]
    yield from _workings(" ".join(article.workings))
    for name, about, workings in article.additions:
        yield [TextRun(f"• {name}. ", _NAME), TextRun(about, _DETAIL)]
        yield from _workings(workings)
    yield from ([TextRun(f"• {change}", _DETAIL)] for change in article.changes)
    yield from ([TextRun(f"Ruling: {ruling}", _ASIDE)] for ruling in article.rule.rulings)
    yield from ([TextRun(f"Setting: {setting}", _ASIDE)] for setting in article.settings)


def _workings(text: str) -> list[list[TextRun]]:
    return [[TextRun(f"As played: {text}", _ASIDE)]] if text else []
