"""Setting any value of a roster by hand. The rules may warn, but they refuse nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from wyrdhouse.app.campaigns import checked_name, unused_id
from wyrdhouse.app.warbands import typed_profiles
from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.errors import InputError
from wyrdhouse.names import name_key
from wyrdhouse.rules import Entry, Kind, Ruleset, Trait
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband import recruiting
from wyrdhouse.warband.changes import change_profile
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.lists import WARRIOR, Rank, WarriorType, by_last_word, is_his_own
from wyrdhouse.warband.profile import BLANK, Profile
from wyrdhouse.warband.roster import Gear, HeldTrait, Warrior
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import ABILITY, CONDITION, INJURY, MUTATION, SKILL, SPELL
from wyrdhouse.warband.wording import gear_name, held_name

_Points = Mapping[str, int]
TRAIT_KINDS: tuple[Kind[Trait], ...] = (SKILL, SPELL, INJURY, MUTATION, CONDITION, ABILITY)


@dataclass(frozen=True)
class WarriorNumbers:
    profile: Profile
    experience: int
    count: int
    misses: int
    tracks: _Points
    rank: Rank
    skill_lists: tuple[str, ...]
    leads: bool


def rename(editor: RosterEditor, warrior_id: str | None, name: str, notes: str) -> None:
    """Set the name and notes of a warrior, or with no id those of the warband."""
    roster = editor.band.roster
    was = roster.warrior(warrior_id) if warrior_id else roster
    wanted = {"name": (was.name, checked_name(name)), "notes": (was.notes, notes)}
    effects = [
        fx.Amend(warrior=warrior_id, field=field, value=new)
        for field, (old, new) in wanted.items()
        if new != old
    ]
    old, new = wanted["name"]
    editor.change(f"Notes on {old}" if old == new else f"{old} is now {new}", effects)


def _track_changes(who: str | None, was: _Points, wanted: _Points) -> Iterator[fx.MarkTrack]:
    for track, points in wanted.items():
        if change := points - was.get(track, 0):
            yield fx.MarkTrack(warrior=who, track=track, amount=change)


def set_treasury(
    editor: RosterEditor, gold: int, wyrdstone: int, battles: int, tracks: _Points, reason: str
) -> None:
    roster = editor.band.roster
    effects: list[fx.Effect] = []
    if gold != roster.gold:
        effects.append(fx.Gold(amount=gold - roster.gold))
    if wyrdstone != roster.wyrdstone:
        effects.append(fx.Wyrdstone(amount=wyrdstone - roster.wyrdstone))
    if battles != roster.battles:
        effects.append(fx.Amend(warrior=None, field="battles", value=battles))
    effects += _track_changes(None, roster.tracks, tracks)
    editor.override("Adjusted by hand", effects, reason)


def _number_changes(sheet: Sheet, wanted: WarriorNumbers) -> Iterator[fx.Effect]:
    was, who = sheet.warrior, sheet.warrior.id
    if wanted.experience != was.experience:
        yield fx.Experience(warrior=who, amount=wanted.experience - was.experience)
    if wanted.count > was.count:
        yield fx.Reinforce(warrior=who, count=wanted.count - was.count)
    elif wanted.count < was.count:
        yield fx.Leave(
            warrior=who, fate="struck off", count=was.count - wanted.count, mourned=False
        )
    if wanted.misses != was.misses:
        yield fx.MissGames(warrior=who, games=wanted.misses - was.misses)
    yield from _track_changes(who, was.tracks, wanted.tracks)
    if wanted.rank is not was.rank:
        yield fx.Amend(warrior=who, field="rank", value=wanted.rank.value)
    if set(wanted.skill_lists) != set(was.skill_lists):
        yield fx.Amend(warrior=who, field="skill_lists", value=wanted.skill_lists)
    if wanted.leads and not sheet.is_leader:
        yield fx.Lead(warrior=who)


def set_numbers(editor: RosterEditor, warrior_id: str, wanted: WarriorNumbers, reason: str) -> None:
    sheet = editor.band.sheet(warrior_id)
    effects = list(_number_changes(sheet, wanted))
    # A new rank or track may change his profile too. What was typed counts that change already.
    after = sheet.band.after(effects).sheet(warrior_id)
    values = zip(wanted.profile, sheet.profile, after.profile, strict=True)
    profile = Profile(*(now if new == old else new for new, old, now in values))
    effects += change_profile(after, profile)
    editor.override(f"{sheet.warrior.name}: adjusted by hand", effects, reason)


def answer_question(editor: RosterEditor, warrior_id: str, number: int, is_counted: bool) -> None:
    """Say whether his typed profile already counted what the entry with that number gave him."""
    sheet = editor.band.sheet(warrior_id)
    question = typed_profiles.open_questions(sheet, editor.entries_since_battle).get(number)
    if question is None:
        raise InputError("that question has been answered already")
    counted = "already counted" if is_counted else "did not count"
    editor.change(
        f"{sheet.warrior.name}: the typed profile {counted} {question.name}",
        change_profile(sheet, question.profile_if(sheet, is_counted=is_counted)),
        memo={typed_profiles.ANSWERS: number},
    )


def _id_and_name(rules: Ruleset, kind: Kind[Entry], name: str) -> tuple[str, str]:
    """Return the id for a typed name, and the name itself if no pack knows it."""
    known = rules.named(kind, name := checked_name(name))
    taken = {entry.id for entry in rules.all(kind)}
    return (known.id, "") if known else (unused_id(name, taken, "own"), name)


def give_gear(
    editor: RosterEditor, warrior_id: str | None, name: str, upgrade: str = "", reason: str = ""
) -> None:
    """Give any item to a warrior, or with no id put it in the stash."""
    rules = editor.band.rules
    item, typed = _id_and_name(rules, ITEM, name)
    upgrades = (rules.get(UPGRADE, upgrade).id,) if upgrade else ()
    gear = Gear(item=item, name=typed, upgrades=upgrades)
    given = fx.Equip(warrior=warrior_id, gear=gear)
    editor.override(f"{gear_name(rules, gear)}, added by hand", [given], reason)


def give_trait(
    editor: RosterEditor,
    warrior_id: str | None,
    name: str,
    *,
    note: str = "",
    battles: int | None = None,
    reason: str = "",
) -> None:
    """Give any trait. Its `name` may start with its kind, as in `injury: Madness`."""
    rules = editor.band.rules
    word, colon, rest = name.partition(":")
    kinds = [kind for kind in TRAIT_KINDS if colon and kind.id == word.strip().lower()]
    name = rest if kinds else name
    his_type = editor.band.sheet(warrior_id).type if warrior_id else None
    if known := _trait_named(rules, checked_name(name), kinds or TRAIT_KINDS, his_type):
        ref, typed = known.ref, ""
    else:
        kind = [*kinds, ABILITY][0]
        entry_id, typed = _id_and_name(rules, kind, name)
        ref = kind.ref(entry_id)
    held = HeldTrait(ref=ref, name=typed, note=note, battles=battles)
    given = fx.Gain(warrior=warrior_id, trait=held)
    editor.override(f"{held_name(rules, held)}, added by hand", [given], reason)


def _trait_named(
    rules: Ruleset, name: str, kinds: Sequence[Kind[Trait]], his_type: WarriorType | None
) -> Trait | None:
    """His own comes first, and last one that gives way."""
    alike = (each for kind in kinds for each in rules.namesakes(kind, name))
    own = (each for each in alike if his_type and is_his_own(rules, his_type, each))
    found = filter(None, (rules.named(kind, name) for kind in kinds))
    return next(own, None) or min(found, key=lambda each: each.gives_way, default=None)


def _type_named(band: Band, name: str) -> WarriorType | None:
    """Its own list's comes first. An unlisted type is no roster's, so its name is free to use."""
    rules, key = band.rules, name_key(name)
    alike = rules.namesakes(WARRIOR, name)
    own = [each for each in band.types if name_key(each.name) == key]
    if band.list and band.list.gives_way:
        own += (each for each in band.types if each in alike)
        own += filter(None, [by_last_word(band.types).get(key)])
    others = sorted(
        filter(None, (rules.named(WARRIOR, name), *alike)), key=lambda e: e.name_precedence
    )
    return next((each for each in (*own, *others) if not each.unlisted), None)


def enlist(editor: RosterEditor, type_name: str, rank: Rank, reason: str = "") -> str:
    """Add a warrior of any type, even one that no pack knows, and return his id."""
    band = editor.band
    type_name = checked_name(type_name)
    if kind := _type_named(band, type_name):
        warrior = recruiting.new_recruit(band, kind, starting=editor.is_new)
    else:
        warrior = Warrior(
            id=band.roster.next_id,
            name=type_name,
            type=unused_id(type_name, {each.id for each in band.rules.all(WARRIOR)}, "own"),
            type_name=type_name,
            rank=rank,
            profile=BLANK,
        )
    editor.override(f"{warrior.name}, added by hand", recruiting.joining(band, warrior), reason)
    return warrior.id
