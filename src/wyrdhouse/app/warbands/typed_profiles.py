"""Asking whether a profile that was typed in already counts an injury that is added after it.

The same goes for anything else that changes a characteristic, such as a mutation or armour. The
entry that adds it takes the likelier answer, and holds the question until the player answers it.
"""

from collections.abc import Callable, Mapping, Sequence

from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.rules import Value
from wyrdhouse.warband.effects import Advance, Amend, Effect, Equip, Gain
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic, Profile
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import gear_name, held_name

ASKS, ANSWERS = "asks-of-profile", "answers-of-profile"
"""An entry's memo holds a question under one key, or the asking entry's number under the other."""


class ProfileQuestion(Value):
    warrior: str
    key: str
    """This is the trait's ref, or the gear's key."""
    name: str
    changes: Mapping[Characteristic, int]
    is_counted: bool = False
    """This answer holds for now. If it is true, his profile has stayed as it was typed."""

    def profile_if(self, sheet: Sheet, *, is_counted: bool) -> Profile:
        times, now = self.is_counted - is_counted, sheet.profile
        return Profile(
            *(max(0, now.of(c) + times * self.changes.get(c, 0)) for c in CHARACTERISTICS)
        )


def question_raised(
    band: Band, effects: Sequence[Effect], read_entries: Callable[[], Sequence[RecordEntry]]
) -> ProfileQuestion | None:
    """Return a question, with its likelier answer, if the effects change a typed profile.

    The entries since the warband's last battle, or its founding, are read only if they matter.
    """
    given = next((e for e in effects if isinstance(e, Gain | Equip) and e.warrior), None)
    if given is None or given.warrior is None:
        return None
    sheet = band.sheet(given.warrior)
    before = sheet.profile
    after = band.after(effects).sheet(given.warrior).profile
    changes = {
        c: after.of(c) - before.of(c) for c in CHARACTERISTICS if after.of(c) != before.of(c)
    }
    if not changes:
        return None
    if isinstance(given, Gain):
        key, name = given.trait.ref, held_name(band.rules, given.trait)
    else:
        key, name = given.gear.key, gear_name(band.rules, given.gear)
    question = ProfileQuestion(warrior=given.warrior, key=key, name=name, changes=changes)
    warrior, kind, entries = sheet.warrior, sheet.type_or_copy, read_entries()
    if any(_sets_profile(entry, warrior.id) for entry in entries):
        is_counted = kind is None or all(
            (sheet.trained.of(c) - kind.profile.of(c)) * change > 0
            for c, change in question.changes.items()
        )
        return question.but(is_counted=is_counted)
    is_seasoned = sheet.type and warrior.experience > sheet.type.experience
    is_typed_in = (
        entries and entries[0].founded and (warrior.profile or warrior.advances or is_seasoned)
    )
    return question if is_typed_in else None


def _sets_profile(entry: RecordEntry, warrior_id: str) -> bool:
    return entry.kind == "edit" and any(
        effect.warrior == warrior_id
        for effect in entry.effects_on(entry.warband)
        if isinstance(effect, Advance)
        or (isinstance(effect, Amend) and effect.field in ("profile", "advances"))
    )


def open_questions(sheet: Sheet, entries: Sequence[RecordEntry]) -> dict[int, ProfileQuestion]:
    """Return his open questions by the asking entry's number. Retyping his profile ends them."""
    warrior, found = sheet.warrior, dict[int, ProfileQuestion]()
    for entry in entries:
        if ASKS in entry.memo:
            found[entry.number] = ProfileQuestion.model_validate(entry.memo[ASKS])
        elif ANSWERS in entry.memo:
            found = {n: each for n, each in found.items() if n != entry.memo[ANSWERS]}
        elif _sets_profile(entry, warrior.id):
            found.clear()
    has = {*(held.ref for held in warrior.traits), *(gear.key for gear in warrior.equipment)}
    return {n: each for n, each in found.items() if each.warrior == warrior.id and each.key in has}
