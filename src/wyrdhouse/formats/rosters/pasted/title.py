"""Finding a pasted roster's name and list: in the lines above its warriors, or from those."""

import re
from collections import Counter
from collections.abc import Sequence

from wyrdhouse.formats.rosters.fields import one_line, split_remark
from wyrdhouse.formats.rosters.labels import is_setting, rank_headed
from wyrdhouse.formats.rosters.matching import exact, without_grade
from wyrdhouse.formats.rosters.pasted.lines import HEADING, TextLine
from wyrdhouse.formats.rosters.pasted.recognising import Recogniser, opens_with_fact, take_facts
from wyrdhouse.formats.rosters.review import Fate
from wyrdhouse.formats.rosters.transcripts import Transcript
from wyrdhouse.names import name_key
from wyrdhouse.rules import Node
from wyrdhouse.warband.lists import LIST, WarbandList

UNNAMED_LIST = "Unknown list"

_LIST_LABEL = re.compile(r"(warband|army)?(list|type)|faction|race|army")
_NO_NAME = re.compile(r"(mordheim)?(warband|bande)?(name|roster)?")
_NO_LIST = re.compile(r"\d|roster|list|draft|version|starting|campaign|mordheim", re.IGNORECASE)
_SECTIONS = ("configuration", "stash")


def read_title(
    anybody: Recogniser, lines: list[TextLine], transcript: Transcript
) -> tuple[Node | None, list[TextLine]]:
    """Name the warband. Return where its list is named, and the lines that are still to read."""
    list_at, passed = None, []
    for index, line in enumerate(lines):
        if opens_with_fact(line.text) or not line.phrases:
            passed.append(line)
        elif _names_list(anybody, line) or not _begins_body(anybody, line, is_first=not index):
            list_at = _read_line(anybody, line, transcript, list_at)
        else:
            return list_at, [*passed, *lines[index:]]
    return list_at, passed


def _names_list(anybody: Recogniser, line: TextLine) -> bool:
    """Tell a list from a warrior of much the same name, such as the Possessed or a Vampire."""
    reader, below = anybody.reader, line.following
    if any(reader.is_gear(each.text) for each in line.phrases[1:]):
        return False
    first_below = below.phrases[0].text if below and below.phrases else ""
    is_armed = anybody.is_holding(first_below) and not anybody.type_named(first_below)
    for name in (x for each in line.phrases for x in (each.text, split_remark(each.text)[1]) if x):
        if found := reader.find_list(name):
            spellings = map(name_key, (found.entry.name, *found.entry.aka))
            is_cheap = 0 < (line.phrases[0].number or 0) < found.entry.gold / 2
            is_as_spelt = name_key(without_grade(name)) in spellings
            if (is_as_spelt and not (is_armed or is_cheap)) or not anybody.type_named(name):
                return True
    return False


def _begins_body(anybody: Recogniser, line: TextLine, *, is_first: bool) -> bool:
    first = line.phrases[0].text
    if rank_headed(first) or is_setting(first) or name_key(first) in _SECTIONS:
        return True
    if anybody.is_name_above_type(line):
        return True
    if is_first and line.depth == HEADING and line.following and line.following.starts_block:
        return bool(anybody.known_warrior(line) and anybody.is_holding(line.following.text))
    is_warrior = anybody.known_warrior(line, loosely=not is_first) or anybody.is_armed(line)
    has_options = line.following and line.following.depth > line.depth > HEADING
    is_unit = has_options and line.phrases[0].is_priced and not is_first
    return bool(is_warrior or is_unit or line.profile or line.experience)


def _read_line(
    anybody: Recogniser, line: TextLine, transcript: Transcript, list_at: Node | None
) -> Node | None:
    """Read a line such as `NAME (LIST)`, `List: LIST` or a builder's `LIST - NAME - [totals]`."""
    reader, at = anybody.reader, line.at
    totals = dict(take_facts(line.text)[0])
    if totals.get("rating", "").isdecimal():
        transcript.rating = transcript.rating or int(totals["rating"][:9])
    said = [each.text for each in line.phrases if not _NO_NAME.fullmatch(name_key(each.text))]
    is_labelled = len(said) > 1 and _LIST_LABEL.fullmatch(name_key(said[0]))
    said = said[1:] if is_labelled else said
    is_known = any(map(reader.find_list, said))
    opens_with_list = is_labelled or ("rating" in totals and len(said) > 1 and not is_known)
    for index, text in enumerate(said):
        is_graded = without_grade(text) != text
        name, remark = split_remark(without_grade(text))
        is_list = reader.find_list(text) or (opens_with_list and not index)
        if list_at is None and (is_list or (is_graded and not remark)):
            list_at = at.holding(text)
            continue
        if list_at is None and remark and (reader.find_list(remark) or not _NO_LIST.search(remark)):
            list_at, text = at.holding(remark), name
        text = name if remark and _NO_NAME.fullmatch(name_key(remark)) else text
        if _NO_NAME.fullmatch(name_key(name)) or (transcript.name and reader.find_list(text)):
            continue
        if transcript.name:
            transcript.remarks.append(at.holding(text))
        else:
            transcript.name = one_line(at.holding(text))
            reader.log.made(at, f"The name {transcript.name}")
    if line.notes:
        transcript.notes.append(line.notes)
    return list_at


def infer_list(anybody: Recogniser, lines: Sequence[TextLine], transcript: Transcript) -> None:
    """Take the list that has most of the warriors, if that is more than half of them."""
    reader, at = anybody.reader, transcript.at
    typed = {found.type for line in lines if (found := anybody.known_warrior(line))}
    strangers = {
        found.type
        for line in lines
        if not anybody.known_warrior(line, loosely=True)
        and (found := anybody.unknown_warrior(line))
        and (anybody.is_armed(line) or (line.starts_block and found.head.is_priced))
    }
    lists = reader.rules.all(LIST)

    def on_list(listing: WarbandList) -> set[str]:
        known = Recogniser(reader, reader.types_of(listing))
        return {x for x in typed if known.type_named(x) or reader.own_type_meant(x, listing, None)}

    def names(listing: WarbandList) -> frozenset[str]:
        return frozenset(x.name for x in reader.types_of(listing) if x.id in listing.warriors)

    def fit(listing: WarbandList) -> tuple[int, int]:
        """Of lists with as many warriors, prefer one that calls them by their own names."""
        plain = [each.but(aka=()) for each in reader.types_of(listing)]
        return len(on_list(listing)), sum(bool(exact(name, plain)) for name in typed)

    # A supplement's list must have more of them than any other, and hirelings do not count.
    own = {x for x in typed if not (exact(x, reader.hirelings) or anybody.is_holding(x))}
    counts = {each: len(on_list(each) & own) for each in lists}
    to_beat = max((counts[each] for each in lists if not each.gives_way), default=0)
    fits = {each: fit(each) for each in lists if not each.gives_way or counts[each] > to_beat}
    best = [each for each in fits if fits[each] == max(fits.values())] or [lists[0]]
    variants = Counter(map(names, best))
    best.sort(key=lambda each: -variants[names(each)])  # Their names are the commonest.
    members = on_list(best[0])
    usual = best[0] if len(members) > len((own - members) | strangers) else Fate.CUSTOM
    as_good = (each for each in lists if each not in fits and counts[each] == counts[best[0]] > 0)
    near = [*best, *as_good] if members else ()
    chosen = reader.log.settle(
        at, "list", "", usual, lists, [Fate.CUSTOM], near, "Which list is it?"
    )
    if isinstance(chosen, Fate):
        transcript.list_name = UNNAMED_LIST
        why = "no list is named, and its warriors fit none that the rules in use have"
        reader.warn(at, f"{why}; it is kept as a custom one whose limits are not checked")
        return
    transcript.listing = chosen
    reader.log.made(at, f"The list {chosen.name}")
    rivals = " or ".join(each.name for each in best if each is not chosen)
    also = f", though it could be {rivals}" if rivals and chosen is usual else ""
    why = "by its warriors" if chosen is usual else "as you chose"
    reader.warn(at, f"no list is named; {why} it is {chosen.name}{also}")
