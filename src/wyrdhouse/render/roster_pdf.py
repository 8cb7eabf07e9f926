"""The roster as a sheet to carry: the warriors first, then the rules that they play by."""

import math
from collections.abc import Iterable, Iterator, Sequence

from wyrdhouse.render import cards
from wyrdhouse.render.cards import Card, Note
from wyrdhouse.render.glossary import glossary, house_rules
from wyrdhouse.render.paper import (
    ACCENT,
    FAINT,
    INK,
    MARGIN,
    RULED,
    WASH,
    Paper,
    PaperSize,
    PrintedPdf,
    Style,
    TextLine,
    TextRun,
    Typeface,
    height,
)
from wyrdhouse.render.words.house_rules import rule_text
from wyrdhouse.warband import size
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.tracks import TrackPosition
from wyrdhouse.warband.wording import list_name, plural

_TITLE = Style(Typeface.DISPLAY, 19)
_HEADING = Style(Typeface.DISPLAY, 10.5, ACCENT)
_NAME = Style(Typeface.DISPLAY, 9.5)
_FIGURE = Style(Typeface.BOLD, 11)
_SCORE = Style(Typeface.BOLD, 9)
_BODY = Style()
_LABEL = Style(Typeface.BOLD, 5.8, FAINT)
_ASIDE = Style(size=6.8, colour=FAINT)
_TERM = Style(Typeface.BOLD, 7.3)
_MEANING = Style(size=7.3)

_PAD = 1.6
_PROFILE_WIDTH = 66.0
_DETAILS_X = MARGIN + _PROFILE_WIDTH + _PAD
_PROFILE_HEIGHT = 7.8
_BOX = 2.55
_BOXES_A_ROW = 45
_MOST_LINES = 50
"""A warrior's frame holds this many lines of notes, so that it still fits a page."""
_COLUMNS, _GUTTER = 3, 5.0
_HOUSE_MARK, _UNKNOWN_MARK = "†", "‡"


def _header(paper: Paper, band: Band, campaign: str) -> None:
    roster = band.roster
    figures = {
        "Rating": str(rating(band).value),
        "Members": f"{size.members(band).value}/{size.maximum_size(band).value}",
        "Battles": str(roster.battles),
        "Gold": str(roster.gold),
        "Wyrdstone": str(roster.wyrdstone),
    }
    each, tall = 18.0, 13.0
    room = paper.width - each * len(figures)
    about = " · ".join(filter(None, [list_name(band), campaign]))
    lines = paper.wrap([TextRun(roster.name, _TITLE)], room - 3)
    lines += paper.wrap([TextRun(about, _BODY._replace(size=8.5, colour=FAINT))], room - 3)
    bottom = paper.write(MARGIN, paper.y, lines)
    for index, (label, figure) in enumerate(figures.items()):
        x = MARGIN + room + index * each
        paper.box(x, paper.y, each, tall)
        paper.text(x + _PAD, paper.y + 3, TextRun(label.upper(), _LABEL))
        paper.text(x + _PAD, paper.y + 7.6, TextRun(figure, _FIGURE))  # Players pencil below it.
    paper.y = max(bottom, paper.y + tall)


def _heading(paper: Paper, title: str, x: float, width: float) -> None:
    baseline = paper.y + 5
    used = paper.text(x, baseline, TextRun(title, _HEADING))
    paper.line((x + used + 2, baseline - 1.1), (x + width, baseline - 1.1), ACCENT, 0.25)
    paper.y = baseline + 1.5


def _marked(note: Note) -> str:
    return f"{note}{_UNKNOWN_MARK if note.is_unknown else _HOUSE_MARK if note.house_rules else ''}"


def _labelled(paper: Paper, label: str, text: str, width: float) -> list[TextLine]:
    return paper.wrap([TextRun(f"{label.upper()}  ", _LABEL), TextRun(text, _BODY)], width)


def _listed(notes: Iterable[Note]) -> str:
    return ", ".join(map(_marked, notes))


def _track_height(standing: TrackPosition) -> float:
    return 3.2 + _BOX * math.ceil(standing.boxes / _BOXES_A_ROW)


def _track(paper: Paper, standing: TrackPosition, x: float, y: float) -> None:
    """Draw a track. A level's box has a heavy edge, and an earned box is struck through."""
    name = f"{standing.track.name.upper()} {standing.points}"
    used = paper.text(x, y + 2.5, TextRun(name, _LABEL))
    upcoming = standing.is_open and standing.next_level and f"next at {standing.next_level}"
    aside = " · ".join(each for each in (standing.title, upcoming) if each)
    paper.text(x + used + 2, y + 2.5, TextRun(aside, _ASIDE._replace(size=5.8)))
    for box in sorted(range(standing.boxes), key=lambda box: box + 1 in standing.ladder.levels):
        row, column = divmod(box, _BOXES_A_ROW)
        left, top = x + column * _BOX, y + 3.2 + row * _BOX
        is_level, is_earned = box + 1 in standing.ladder.levels, box < standing.marked
        edge, weight = (INK, 0.35) if is_level else (RULED, 0.12)
        paper.box(left, top, _BOX, _BOX, edge, WASH if is_earned else None, weight)
        if is_earned:
            paper.line((left + 0.6, top + _BOX - 0.6), (left + _BOX - 0.6, top + 0.6), INK, 0.3)


def _profile(paper: Paper, card: Card, x: float, y: float) -> None:
    cells = [*((score.name, score.shown) for score in card.scores), ("Sv", card.save.shown)]
    each = (_PROFILE_WIDTH - 2 * _PAD) / len(cells)
    paper.box(x, y, each * len(cells), 3, None, WASH)
    for index, (name, shown) in enumerate(cells):
        left = x + index * each
        paper.box(left, y, each, _PROFILE_HEIGHT)
        paper.text(left + each / 2, y + 2.25, TextRun(name, _LABEL), "centre")
        style = _SCORE if len(shown) < 3 else _SCORE._replace(size=6.5)
        paper.text(left + each / 2, y + 6.5, TextRun(shown, style), "centre")


def _name_lines(paper: Paper, card: Card) -> list[TextLine]:
    warrior = card.warrior
    about = [card.subtitle, "Leader" if card.is_leader else ""]
    runs = [TextRun(f"{warrior.name}  ", _NAME), TextRun(" · ".join(filter(None, about)), _ASIDE)]
    lines = paper.wrap(runs, _PROFILE_WIDTH - 2 * _PAD)
    if warrior.count > 1:  # The player ticks them off as they fall.
        lines += paper.wrap(
            [TextRun("○ " * warrior.count, _BODY._replace(size=9))], _PROFILE_WIDTH - 2 * _PAD
        )
    if warrior.misses:
        absent = TextRun(f"Misses {plural(warrior.misses, 'game')}", _TERM._replace(colour=ACCENT))
        lines += paper.wrap([absent], _PROFILE_WIDTH)
    return lines


def _details(paper: Paper, card: Card) -> list[TextLine]:
    texts = {heading: _listed(notes) for heading, notes in card.notes.items()}
    texts |= {
        "Save": card.save.against_shots,
        "Learns": ", ".join(card.skill_lists),
        "Notes": card.warrior.notes,
    }
    width = paper.width - _PROFILE_WIDTH - 2 * _PAD
    return [line for k, text in texts.items() if text for line in _labelled(paper, k, text, width)]


def _warrior(paper: Paper, card: Card, heading: str) -> None:
    name_lines, details = _name_lines(paper, card), _details(paper, card)
    details, overflow = details[:_MOST_LINES], details[_MOST_LINES:]
    used = {MARGIN + _PAD: height(name_lines) + _PROFILE_HEIGHT, _DETAILS_X: height(details)}
    tracks = []
    for standing in (each for each in card.tracks if each.boxes):
        # A short track goes on whichever side has more room.
        is_short = standing.boxes * _BOX <= _PROFILE_WIDTH - 2 * _PAD
        x = min(used, key=used.__getitem__) if is_short else _DETAILS_X
        tracks.append((standing, x, used[x]))
        used[x] += _track_height(standing)
    tall = max(used.values()) + 2 * _PAD
    paper.ensure_room(tall + (7 if heading else 0))
    if heading:
        _heading(paper, heading, MARGIN, paper.width)
    top = paper.y
    paper.box(MARGIN, top, paper.width, tall, INK, weight=0.2)
    below = paper.write(MARGIN + _PAD, top + _PAD - 0.6, name_lines)
    _profile(paper, card, MARGIN + _PAD, below + 0.6)
    paper.write(_DETAILS_X, top + _PAD - 0.4, details)
    for standing, x, down in tracks:
        _track(paper, standing, x, top + _PAD + down)
    paper.y = top + tall + 1.2
    _write_across_pages(paper, overflow, _DETAILS_X)


def _write_across_pages(paper: Paper, lines: Sequence[TextLine], x: float = MARGIN) -> None:
    for line in lines:
        paper.ensure_room(height([line]))
        paper.y = paper.write(x, paper.y, [line])


def _warband_section(paper: Paper, band: Band) -> None:
    texts = {
        "Stash": _listed(cards.stash_notes(band)) or "Empty",
        "Rules": _listed(cards.warband_notes(band)),
        "Rating": ";  ".join(f"{part.label} = {part.amount:g}" for part in rating(band).parts),
        "Notes": band.roster.notes,
    }
    paper.ensure_room(18)
    _heading(paper, "The warband", MARGIN, paper.width)
    for label, text in texts.items():
        if text:
            _write_across_pages(paper, _labelled(paper, label, text, paper.width))


def _term(name: str) -> TextRun:
    return TextRun(f"{name} " if name.endswith(("!", "?")) else f"{name}. ", _TERM)


def _definitions(band: Band) -> Iterator[tuple[str, list[list[TextRun]]]]:
    for heading, notes in glossary(band).items():
        yield heading, [[_term(_marked(n)), TextRun(n.text, _MEANING)] for n in notes]
    if played := house_rules(band):
        paragraphs = [
            [
                _term(rule.title),
                TextRun(rule_text(band.rules, rule), _MEANING),
                TextRun("" if rule.enforced else " (Not enforced by the app.)", _ASIDE),
            ]
            for rule in played
        ]
        yield "House rules", paragraphs


def _rules_section(paper: Paper, band: Band) -> None:
    """Write the special rules in columns, of about equal length if they all fit one page."""
    width = (paper.width - _GUTTER * (_COLUMNS - 1)) / _COLUMNS
    blocks = [
        ("" if index else heading, paper.wrap(runs, width))
        for heading, paragraphs in _definitions(band)
        for index, runs in enumerate(paragraphs)
    ]
    heights = [height(lines) + (7.3 if heading else 0.8) for heading, lines in blocks]
    even = sum(heights) / _COLUMNS
    paper.y += 2
    paper.ensure_room(min(even + max(heights, default=0), 60))
    top, column = paper.y, 0
    for (heading, lines), tall in zip(blocks, heights, strict=True):
        is_even = column < _COLUMNS - 1 and paper.y + tall / 2 - top > even
        if paper.y > top and (is_even or paper.y + tall > paper.bottom):
            paper.y, column = top, (column + 1) % _COLUMNS
            if column == 0:
                paper.new_page()
                top = paper.y
        if paper.y == top and not heading:
            paper.y += 2.5  # Level with the headings beside it.
        x = MARGIN + column * (width + _GUTTER)
        if heading:
            _heading(paper, heading, x, width)
        paper.y = paper.write(x, paper.y, lines) + 0.8


def roster_pdf(band: Band, campaign: str = "", paper_size: PaperSize = PaperSize.A4) -> PrintedPdf:
    paper = Paper(band.roster.name, paper_size)
    _header(paper, band, campaign)
    for heading, sheets in cards.sections(band).items():
        for index, sheet in enumerate(sheets):
            _warrior(paper, cards.card(sheet), "" if index else heading)
    _warband_section(paper, band)
    _rules_section(paper, band)
    key = f"{_HOUSE_MARK} changed by a house rule.  {_UNKNOWN_MARK} not in the active rules."
    return paper.finish(TextRun(f"{key}  Printed by Wyrdhouse, an unofficial fan tool.", _ASIDE))
