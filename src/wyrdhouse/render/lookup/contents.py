"""What an article is made of, for a page or a terminal."""

from dataclasses import dataclass
from typing import NamedTuple

from wyrdhouse.render.cards import Note
from wyrdhouse.render.lookup.index import IndexLine


class CrossReference(NamedTuple):
    """It names something that has an article of its own."""

    ref: str
    name: str
    aside: str = ""
    is_on_offer: bool = True

    def __str__(self) -> str:
        return f"{self.name} ({self.aside})" if self.aside else self.name


class ArticlePoint(NamedTuple):
    note: Note = Note("")
    profile: tuple[str, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    """Each is a label and its text."""
    references: tuple[CrossReference, ...] = ()


class ArticleSection(NamedTuple):
    title: str
    points: tuple[ArticlePoint, ...]


@dataclass(frozen=True)
class Article:
    line: IndexLine
    credit: str
    opening: ArticlePoint
    sections: tuple[ArticleSection, ...]
