"""A club's rulebook on paper, in two columns."""

from collections.abc import Iterator, Sequence

from wyrdhouse.render.paper import (
    ACCENT,
    FAINT,
    MARGIN,
    Face,
    Line,
    Paper,
    PaperSize,
    Printed,
    Run,
    Style,
    height,
)
from wyrdhouse.render.rulebook import Article, Chapter

_GUTTER = 7.0
_GAP = 2.2
_TITLE = Style(Face.DISPLAY, 18, ACCENT)
_CHAPTER = Style(Face.DISPLAY, 12, ACCENT)
_HEADING = Style(Face.BOLD, 9)
_BODY = Style(size=8.5)
_NAME = Style(Face.BOLD, 8)
_DETAIL = Style(size=8)
_ASIDE = Style(size=7.5, shade=FAINT)
_NOTICE = "An unofficial fan tool made this. You need the rules to play."


def rulebook_pdf(campaign: str, book: Sequence[Chapter], edition: str) -> Printed:
    """`edition` says which rules these are, and when they hold."""
    title = f"{campaign}: our rulebook"
    paper = Paper(title, PaperSize.A4)
    below = paper.write(MARGIN, MARGIN, paper.wrap([Run(title, _TITLE)], paper.width))
    below = paper.write(MARGIN, below, paper.wrap([Run(edition, _HEADING)], paper.width))
    columns = _Columns(paper, below + 2 * _GAP)
    if not book:
        columns.write([[Run("This campaign plays by the book.", _BODY)]])
    for chapter in book:
        header = chapter.header
        opening = [[Run(header.name or header.id, _CHAPTER)]]
        opening += [[Run(f"Credit: {header.credit}", _ASIDE)]] if header.credit else []
        for article in chapter.articles:
            columns.write([*opening, *_paragraphs(article)])
            opening = []
    return paper.finish(Run(_NOTICE, _ASIDE))


def _paragraphs(article: Article) -> Iterator[list[Run]]:
    mark = [] if article.rule.enforced else [Run("  a reminder, not enforced", _ASIDE)]
    yield [Run(article.rule.title, _HEADING), *mark]
    yield [Run(article.summary, _BODY)]
    for name, about in article.additions:
        yield [Run(f"• {name}. ", _NAME), Run(about, _DETAIL)]
    yield from ([Run(f"• {change}", _DETAIL)] for change in article.changes)
    yield from ([Run(f"Ruling: {ruling}", _ASIDE)] for ruling in article.rule.rulings)
    yield from ([Run(f"Setting: {setting}", _ASIDE)] for setting in article.settings)


class _Columns:
    def __init__(self, paper: Paper, top: float) -> None:
        self._paper = paper
        self._width = (paper.width - _GUTTER) / 2
        self._top = paper.y = top
        self._x = MARGIN

    def write(self, paragraphs: Sequence[Sequence[Run]]) -> None:
        """Kept together, unless they are taller than a column."""
        paper = self._paper
        lines: list[Line] = [line for runs in paragraphs for line in paper.wrap(runs, self._width)]
        if height(lines) < paper.bottom - self._top:
            self._need(height(lines))
        for line in lines:
            self._need(height([line]))
            paper.y = paper.write(self._x, paper.y, [line])
        paper.y += _GAP

    def _need(self, room: float) -> None:
        if self._paper.y + room <= self._paper.bottom:
            return
        if self._x == MARGIN:
            self._x, self._paper.y = MARGIN + self._width + _GUTTER, self._top
        else:
            self._paper.turn()
            self._x = self._top = MARGIN
