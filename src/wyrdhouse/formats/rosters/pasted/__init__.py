"""Reading a roster in plain text, Markdown or spreadsheet rows, as players and builders write it.

No two agree on a layout, so names decide what a line is, and its shape only where they cannot.
"""

from wyrdhouse.errors import InputError, Place
from wyrdhouse.formats.rosters import transcripts
from wyrdhouse.formats.rosters.matching import exact
from wyrdhouse.formats.rosters.pasted.blocks import with_blocks_joined
from wyrdhouse.formats.rosters.pasted.body import BodyReader
from wyrdhouse.formats.rosters.pasted.lines import (
    LONGEST_TEXT,
    MOST_LINES,
    is_over_the_limits,
    text_lines,
)
from wyrdhouse.formats.rosters.pasted.recognising import Recogniser
from wyrdhouse.formats.rosters.pasted.title import infer_list, read_title
from wyrdhouse.formats.rosters.reader import RosterReader
from wyrdhouse.formats.rosters.refusals import of_text, refusal
from wyrdhouse.formats.rosters.transcripts import Transcript
from wyrdhouse.rules import Node
from wyrdhouse.warband.lists import listed_types
from wyrdhouse.warband.roster import Roster


def has_warriors(reader: RosterReader, text: str) -> bool:
    """Tell whether some line names a warrior of any list, or gives somebody gear that we know."""
    anybody, lines = Recogniser(reader, listed_types(reader.rules)), text_lines(text, "")
    return any(anybody.known_warrior(line) or anybody.is_armed(line) for line in lines)


def with_labelled_warriors(reader: RosterReader, text: str) -> str | None:
    """Return the text as `read` takes it, if it has warriors in blocks of `Name:` and `Type:`."""

    def is_a_list(name: str) -> bool:
        return bool(reader.find_list(name)) and not exact(name, listed_types(reader.rules))

    joined = text if is_over_the_limits(text) else with_blocks_joined(text, is_a_list)
    return joined if joined != text and has_warriors(reader, joined) else None


def read(reader: RosterReader, text: str, name: str) -> Roster:
    if is_over_the_limits(text):
        cause = f"over the limit of {MOST_LINES:,} lines or {LONGEST_TEXT:,} characters"
        raise InputError(cause, Place(name, 1))
    lines = text_lines(text, name)
    transcript = Transcript(Node(None, lines[0].at.place))
    anybody = Recogniser(reader, listed_types(reader.rules))
    list_at, lines = read_title(anybody, lines, transcript)
    if list_at:
        transcript.listing, transcript.list_name = reader.warband_list(list_at), list_at.text()
    else:
        infer_list(anybody, lines, transcript)
    known = Recogniser(reader, [*reader.types_of(transcript.listing), *reader.hirelings])
    BodyReader(known, transcript).read(lines)
    if not transcript.warriors:
        raise of_text(text, Place(name, 1))
    held = (each.at.text() for warrior in transcript.warriors for each in warrior.holdings)
    if not (transcript.listing or list_at or any(map(reader.is_gear, held))):
        raise refusal(Place(name, 1), "a list for another game, as few of its names are Mordheim's")
    return transcripts.read(reader, transcript)
