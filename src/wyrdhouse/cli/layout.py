"""Headings, paragraphs and tables for a terminal. All text is shown as it is, never as markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from wyrdhouse.render.text import safe_text


def _text(text: object, style: str = "") -> Text:
    return Text(safe_text(str(text)), style)


def say(text: str = "", style: str = "") -> None:
    Console().print(_text(text, style))


def heading(text: str, style: str = "") -> None:
    say()
    say(text, f"bold {style}")


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table, with each column of numbers set to the right."""
    rows = list(rows)
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, header in enumerate(headers):
        is_numeric = all(isinstance(row[index], int) for row in rows)
        grid.add_column(_text(header), justify="right" if is_numeric else "left", overflow="fold")
    for row in rows:
        grid.add_row(*map(_text, row))
    Console().print(grid)


def labelled(rows: Iterable[tuple[str, str]]) -> None:
    """Print texts that wrap beside their labels. Empty ones are left out."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="cyan", overflow="fold")
    grid.add_column(overflow="fold")
    for label, text in rows:
        if text:
            grid.add_row(_text(label), _text(text))
    Console().print(grid)


def section(title: str, lines: Sequence[str], style: str = "") -> None:
    """Print a heading and its points, or nothing if there are none."""
    if lines:
        heading(title, style)
        labelled(("-", line) for line in lines)
