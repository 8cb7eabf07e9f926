"""A roster as an export or a pasted text lists it, and the way from there to drafts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wyrdhouse.formats.rosters import drafts
from wyrdhouse.formats.rosters.drafts import WarriorDraft
from wyrdhouse.formats.rosters.fields import TypedProfile, one_line
from wyrdhouse.formats.rosters.holdings import Holdings
from wyrdhouse.formats.rosters.matching import exact, slug, without_grade
from wyrdhouse.formats.rosters.reader import HolderReader, RosterReader
from wyrdhouse.names import name_key
from wyrdhouse.rules import Kind, Node, Trait
from wyrdhouse.warband import prices
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import Rank, WarbandList, WarriorType
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import ABILITY

_PROMOTED = ("promoted", "hero", "ladsgottalent", "theladsgottalent", "promu", "promue")
_FRENCH = ("m", "cc", "ct", "f", "e", "pv", "i", "a", "cd")
_CHARACTERISTICS = dict(zip(_FRENCH, CHARACTERISTICS, strict=True))
_CHARACTERISTICS |= {name.lower(): name for name in CHARACTERISTICS}
_INCREASE = re.compile(
    r"(?:(?P<times>\d) ?[x×] ?)?"
    r"(?:(?:\+(?P<by>\d)|1\+) ?(?P<after>[a-z]{1,2})|(?P<before>[a-z]{1,2}) ?\+(?P<plus>\d))"
)
_SKILL_LIST = re.compile(r"(.+) skills|comp[ée]tences d(?:e |['’])(.+)", re.IGNORECASE)


class ListedThing(NamedTuple):
    """This is one thing that a warrior has, with its kind if the file tells it."""

    at: Node
    kind: Kind[Trait] | None = None


@dataclass
class ListedWarrior:
    type_at: Node
    name: str = ""
    rank: Rank | None = None
    """If the file does not say, his type does."""
    count: int | None = None
    experience: int | None = None
    profile: TypedProfile | None = None
    rating: int | None = None
    holdings: list[ListedThing] = field(default_factory=list)
    inborn: list[Node] = field(default_factory=list)
    """These are the special rules of his type, which are read only if the type is unknown."""
    notes: list[str] = field(default_factory=list)


@dataclass
class Transcript:
    at: Node
    """This is the line for what concerns the warband as a whole."""
    name: str = ""
    listing: WarbandList | None = None
    list_name: str = ""
    warriors: list[ListedWarrior] = field(default_factory=list)
    stash: list[Node] = field(default_factory=list)
    remarks: list[Node] = field(default_factory=list)
    """These have no place on a roster, so they go into its notes with a warning."""
    notes: list[str] = field(default_factory=list)
    gold: int | None = None
    wyrdstone: int = 0
    battles: int = 0
    rating: int | None = None
    budget: int | None = None
    spent: int | None = None
    """The file says that it has spent this much of its `budget`."""


def increases(typed: str) -> list[Characteristic]:
    """Read an advance of a characteristic. Any other text gives none.

    >>> increases("+2 WS"), increases("2x Ld +1"), increases("Sword")
    (['WS', 'WS'], ['Ld', 'Ld'], [])
    """
    found = _INCREASE.fullmatch(typed.lower())
    name = found and _CHARACTERISTICS.get(found["after"] or found["before"])
    if not (found and name):
        return []
    return [name] * int(found["times"] or 1) * int(found["by"] or found["plus"] or 1)


def skill_list_named(typed: str) -> str | None:
    found = _SKILL_LIST.fullmatch(typed)
    return found and (found[1] or found[2])


def is_promotion(typed: str) -> bool:
    return name_key(typed) in _PROMOTED


def split_title(reader: RosterReader, typed: str, types: Sequence[WarriorType]) -> tuple[str, str]:
    """Part a type from a first word that says what became of him, as in `Hero Warrior`."""
    typed = without_grade(typed)
    title, _, rest = typed.partition(" ")
    if not rest or exact(typed, types):
        return "", typed
    is_ability = exact(rest, types) and exact(title, reader.rules.all(ABILITY))
    return (title, rest) if is_promotion(title) or is_ability else ("", typed)


def read(reader: RosterReader, transcript: Transcript) -> Roster:
    listing = transcript.listing
    list_id, list_name = reader.list_identity(listing, transcript.list_name)
    name = transcript.name or (listing.name if listing else list_name)
    holder = HolderReader(reader, name, transcript.notes)
    for at in transcript.remarks:
        holder.note(at, at.text(), "a roster has no place for it")
    roster = Roster(
        id=slug(name),
        name=name,
        list=list_id,
        list_name=list_name,
        wyrdstone=transcript.wyrdstone,
        battles=transcript.battles,
        stash=tuple(gear for at in transcript.stash for gear in holder.gear(at)),
    )
    band = Band(reader.rules, roster)
    found = drafts.collect_drafts(
        draft for listed in transcript.warriors for draft in _drafts(reader, band, listed)
    )
    if any(each.experience is None for each in transcript.warriors):
        reader.warn(transcript.at, "a warrior with no experience given has his type's starting one")
    roster = drafts.assemble_roster(reader, roster.but(notes="\n".join(holder.notes)), found)
    band = Band(reader.rules, roster)
    if transcript.rating is not None and transcript.rating != (ours := rating(band).value):
        reader.warn(
            transcript.at, f"the file rates it {transcript.rating}; the rules make it {ours}"
        )
    return roster.but(gold=_treasury(reader, transcript, band))


def _treasury(reader: RosterReader, transcript: Transcript, band: Band) -> int:
    if transcript.gold is not None:
        return transcript.gold
    budget = transcript.budget or (band.list.gold if band.list else None)
    is_priced = all(sheet.type for sheet in band.sheets) or transcript.spent is None
    spent = prices.cost(band).value if is_priced else transcript.spent or 0
    left = max(0, (budget or 0) - spent)
    options = {left: f"{left} gc, which is what is left of {budget} gc"} if left else {}
    is_new = not (drafts.has_fought(band) or band.roster.wyrdstone)
    options = options | {0: "0 gc"} if is_new else {0: "0 gc"} | options
    labels = list(options.values())
    pick = reader.log.ask(transcript.at, "What is in the treasury?", labels) if left else 0
    reader.warn(transcript.at, f"no treasury is given, so it has {labels[pick]}")
    return list(options)[pick]


def _drafts(reader: RosterReader, band: Band, listed: ListedWarrior) -> list[WarriorDraft]:
    own, at = reader.types_of(band.list), listed.type_at
    title, typed = split_title(reader, one_line(at), [*own, *reader.hirelings])
    holdings = [*([ListedThing(at.holding(title))] if title else []), *listed.holdings]
    rank = _rank_to_search(reader, listed, typed, band.list)
    draft = drafts.start_draft(reader, listed.name, at.holding(typed), band.list, rank)
    holder, count = draft.holder, listed.count or 1
    if holder.is_dropped:
        return []
    if holder.type and not (listed.rank is Rank.HERO and count == 1):
        draft.warrior = draft.warrior.but(rank=holder.type.rank)
    if listed.experience is not None:
        draft.warrior = draft.warrior.but(experience=listed.experience)
    if holder.type is None:
        holdings += (ListedThing(each, ABILITY) for each in listed.inborn)
    holder.notes += listed.notes
    draft.warrior = draft.warrior.but(count=count)
    draft.profile, draft.rating = listed.profile, listed.rating
    _give(band, draft, holdings)
    is_group = draft.warrior.rank is Rank.HENCHMAN or draft.as_gear
    return [draft] if is_group else drafts.one_for_each_model(draft)


def _rank_to_search(
    reader: RosterReader, listed: ListedWarrior, typed: str, listing: WarbandList | None
) -> Rank:
    """A hireling is often listed with no heading of his own, and a group with none at all."""
    if listing and (hireling := exact(typed, reader.hirelings)):
        is_own = exact(typed, reader.types_of(listing)) or reader.own_type_meant(
            typed, listing, hireling
        )
        if not is_own:
            return hireling.rank
    if listed.rank:
        return listed.rank
    return Rank.HENCHMAN if (listed.count or 1) > 1 else Rank.HERO


def _give(band: Band, draft: WarriorDraft, holdings: Sequence[ListedThing]) -> None:
    log, found = draft.holder.file.log, Holdings(Sheet(band, draft.warrior), draft.holder)
    advances, lists = list[Characteristic](), list[Node]()
    for at, kind in holdings:
        typed = one_line(at)
        if raised := increases(typed):
            draft.holder.file.count(len(raised), at)
            log.made(at, f"+{len(raised)} {raised[0]}")
            advances += raised
        elif is_promotion(typed):
            log.made(at, "A Hero")
            if draft.warrior.rank is Rank.HENCHMAN:
                draft.warrior = draft.warrior.but(rank=Rank.HERO)
        elif named := skill_list_named(typed):
            lists.append(at.holding(named))
        elif kind is None:
            found.add_anything(at)
        elif kind.id == ITEM.id:
            found.add_gear(at)
        else:
            found.add_rule(at, kind)
    draft.leads = found.leads or None
    draft.warrior = draft.warrior.but(
        equipment=tuple(found.gear),
        traits=tuple(found.traits),
        advances=tuple(advances),
        skill_lists=drafts.further_skill_lists(band, draft, draft.at.holding(tuple(lists))),
    )
