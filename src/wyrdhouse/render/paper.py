"""A sheet of paper: fonts, boxes and wrapped text. Lengths are millimetres."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from fpdf import FPDF
from fpdf.fonts import TTFFont

from wyrdhouse.render.right_to_left import as_drawn, joined
from wyrdhouse.render.text import UNSHOWN, harmless
from wyrdhouse.warband.words import plural

Shade = tuple[int, int, int]
INK: Shade = (25, 20, 16)
FAINT: Shade = (96, 88, 78)
RULED: Shade = (170, 162, 148)
WASH: Shade = (238, 233, 222)
ACCENT: Shade = (130, 29, 26)

MARGIN = 11.0
_FOOT = 14.0
_POINT = 25.4 / 72
_NARROWED = 88
"""Percent. DejaVu is wide, and its condensed cut does not come with it."""
_MOST_NAMED = 8
"""Of the missing characters, in a warning."""


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Face(StrEnum):
    PLAIN = "DejaVuSans"
    BOLD = "DejaVuSans-Bold"
    DISPLAY = "DejaVuSerif-Bold"


class Style(NamedTuple):
    face: Face = Face.PLAIN
    size: float = 7.5
    shade: Shade = INK

    @property
    def leading(self) -> float:
        return self.size * _POINT * 1.25


class Run(NamedTuple):
    text: str
    style: Style


Line = list[Run]


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]


def _font_folder() -> Path:
    """Matplotlib ships DejaVu. It is found without being imported, which is slow."""
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("matplotlib, which holds the fonts, is not installed")
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"


@cache
def _alphabet() -> frozenset[int]:
    return frozenset(Paper("", PaperSize.A4).font(Face.PLAIN).cmap)


def _lettered(text: str) -> str:
    """The characters that are drawn for it, on one line."""
    return joined(unicodedata.normalize("NFC", re.sub("[\t\n]", " ", harmless(text))))


def unprintable(text: str) -> list[str]:
    """The letters that would be printed as a mark, as no font has them."""
    return [c for c in dict.fromkeys(_lettered(text)) if ord(c) not in _alphabet()]


def height(lines: Iterable[Line]) -> float:
    return sum(max(run.style.leading for run in line) for line in lines)


class Paper:
    """`y` is how far down the page has been used."""

    def __init__(self, title: str, size: PaperSize) -> None:
        self._pdf = FPDF(format=size.value)
        self._pdf.set_title(harmless(title))
        self._pdf.set_creator("Wyrdhouse")
        self._pdf.set_auto_page_break(False)
        self._pdf.alias_nb_pages("")
        for face in Face:
            self._pdf.add_font(face, fname=_font_folder() / f"{face}.ttf")
        self._missing: set[str] = set()
        """The characters that no font has."""
        self.width = self._pdf.w - 2 * MARGIN
        self.bottom = self._pdf.h - _FOOT
        self.y = MARGIN
        self.turn()

    @property
    def pages(self) -> int:
        return self._pdf.pages_count

    def turn(self) -> None:
        self._pdf.add_page()
        self.y = MARGIN

    def need(self, room: float) -> None:
        if self.y + room > self.bottom and self.y > MARGIN:
            self.turn()

    def font(self, face: Face) -> TTFFont:
        font = self._pdf.fonts[face.lower()]
        assert isinstance(font, TTFFont)
        return font

    def _printable(self, run: Run) -> Run:
        """In the plain face if its own lacks a character; with a mark for any that both lack."""
        text = _lettered(run.text)
        plain, own = self.font(Face.PLAIN).cmap, self.font(run.style.face).cmap
        lacking = {c for c in text if ord(c) not in plain}
        self._missing |= lacking
        text = "".join(UNSHOWN if c in lacking else c for c in text)
        fits = all(ord(c) in own for c in text)
        return Run(text, run.style if fits else run.style._replace(face=Face.PLAIN))

    def measure(self, run: Run) -> float:
        widths = self.font(run.style.face).cw
        ems = sum(widths[ord(c)] for c in run.text) / 1000
        return float(ems * run.style.size * _POINT * _NARROWED / 100)

    def _pieces(self, run: Run, width: float) -> Iterator[Run]:
        """Its words, with any that is longer than a line cut up."""
        for word in re.findall(r"[^ ]+ *| +", run.text):
            while len(word) > 1 and self.measure(Run(word.rstrip(), run.style)) > width:
                cut = 1
                while self.measure(Run(word[: cut + 1], run.style)) <= width:
                    cut += 1
                yield Run(word[:cut], run.style)
                word = word[cut:]
            yield Run(word, run.style)

    def wrap(self, runs: Iterable[Run], width: float) -> list[Line]:
        lines: list[Line] = []
        used = 0.0
        for piece in (p for run in runs for p in self._pieces(self._printable(run), width)):
            if not lines or used + self.measure(piece._replace(text=piece.text.rstrip())) > width:
                lines.append([])
                used = 0
            line = lines[-1]
            used += self.measure(piece)
            if line and line[-1].style == piece.style:
                piece = piece._replace(text=line.pop().text + piece.text)
            line.append(piece)
        return lines

    def text(
        self,
        x: float,
        baseline: float,
        run: Run,
        align: Literal["left", "centre", "right"] = "left",
    ) -> float:
        """Gives its width."""
        run = self._printable(run)
        width = self.measure(run)
        self._pdf.set_font(run.style.face, size=run.style.size)
        self._pdf.set_stretching(_NARROWED)
        self._pdf.set_text_color(run.style.shade)
        self._pdf.text(
            x - width * {"left": 0, "centre": 0.5, "right": 1}[align], baseline, as_drawn(run.text)
        )
        return width

    def write(self, x: float, top: float, lines: Sequence[Line]) -> float:
        """Gives the bottom of the last line."""
        for line in lines:
            top, at = top + height([line]), x
            for run in line:
                at += self.text(at, top - height([line]) / 4, run)
        return top

    def box(
        self,
        x: float,
        y: float,
        width: float,
        tall: float,
        edge: Shade | None = RULED,
        fill: Shade | None = None,
        weight: float = 0.15,
    ) -> None:
        self._pdf.set_line_width(weight)
        self._pdf.set_draw_color(edge or INK)
        self._pdf.set_fill_color(fill or INK)
        self._pdf.rect(x, y, width, tall, ("D" if edge else "") + ("F" if fill else ""))

    def rule(
        self, start: tuple[float, float], end: tuple[float, float], shade: Shade, weight: float
    ) -> None:
        self._pdf.set_line_width(weight)
        self._pdf.set_draw_color(shade)
        self._pdf.line(*start, *end)

    def _warnings(self) -> tuple[str, ...]:
        if not self._missing:
            return ()
        codes = ", ".join(f"U+{ord(each):04X}" for each in sorted(self._missing)[:_MOST_NAMED])
        lacking = plural(len(self._missing), "character")
        more = " and more" if len(self._missing) > _MOST_NAMED else ""
        return (f"The font lacks {lacking}, printed as {UNSHOWN}: {codes}{more}.",)

    def finish(self, footer: Run) -> Printed:
        """With any warning, the footer and a number on every page."""
        warnings = self._warnings()
        footer = footer._replace(text="  ".join((*warnings, footer.text)))
        lines = self.wrap([footer], self.width - 12)[:2]
        for page in range(1, self.pages + 1):
            self._pdf.page = page
            self._pdf.current_font_is_set_on_page = False
            self.write(MARGIN, self.bottom + 1.5, lines)
            number = Run(f"{page} / {self.pages}", footer.style)
            self.text(MARGIN + self.width, self.bottom + 3.5, number, "right")
        return Printed(bytes(self._pdf.output()), self.pages, warnings)
