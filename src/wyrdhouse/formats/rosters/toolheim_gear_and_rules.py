"""Sorting out Toolheim's free text, where anything may stand under `weapons` or `rules`."""

import re

from wyrdhouse.formats.rosters.fields import one_line, split, split_remark
from wyrdhouse.formats.rosters.matching import exact, match, match_by_words
from wyrdhouse.formats.rosters.reader import HolderReader
from wyrdhouse.names import name_key
from wyrdhouse.rules import Kind, Node, Trait
from wyrdhouse.warband import training
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import ABILITY, INJURY, LORE, MUTATION, SKILL, SPELL, Skill

_CASTER = re.compile(r"wizard|priest|(magic|spell|pray(er)?)s?(user|caster)?")
_HEADINGS: dict[str, Kind[Trait]] = {
    "skill": SKILL,
    "mutation": MUTATION,
    "blessing": MUTATION,
    "injury": INJURY,
    "spell": SPELL,
}


class GearAndRules:
    """This class collects what a warrior has beyond his type's own, given his bare `sheet`."""

    def __init__(self, sheet: Sheet, holder: HolderReader) -> None:
        self._reader = holder.file
        self._rules = sheet.rules
        self._sheet = sheet
        self._holder = holder
        rule_refs = {each.ref for each in holder.file.traits}
        self._innate = [each for each in sheet.trait_set.traits if each.ref in rule_refs]
        self.gear: list[Gear] = []
        self.traits: list[HeldTrait] = []
        self.leads = False

    def add_gear(self, at: Node) -> None:
        name = one_line(at)
        if not match(name, self._rules.all(ITEM)) and exact(name, self._reader.traits):
            self.add_rule(at, ABILITY)
        else:
            self.gear += self._holder.gear(at)

    def add_rule(self, at: Node, kind: Kind[Trait]) -> None:
        """Add a rule. If no pack knows it, it is taken to be of that `kind`."""
        typed = one_line(at)
        heading, _, rest = typed.partition(":")
        if rest and name_key(heading) in _HEADINGS:
            kind, typed = _HEADINGS[name_key(heading)], rest.strip()
        name, remark = split_remark(typed)
        if name_key(name) == "leader":
            self.leads = True
            if remark:
                self._holder.note(at, typed, "he leads as the rules say")
        elif _CASTER.fullmatch(name_key(name)) or exact(name, self._rules.all(LORE)):
            self._add_magic(at, name, remark)
        elif match(name, self._reader.traits):
            self._add(at.holding(typed), kind)
        elif exact(name, self._rules.all(ITEM)):
            self.gear += self._holder.gear(at)
        elif innate := match_by_words(name, [each for each in self._innate if " " in each.name]):
            self._reader.accept(innate, typed, at)
        else:
            self._add(at.holding(typed), kind)

    def _add(self, at: Node, kind: Kind[Trait]) -> None:
        held = self._holder.trait(at, kind)
        entry = self._rules.entry(held.ref)
        if isinstance(entry, Trait) and self._comes_with_him(entry):
            if held.note:
                self._holder.note(at, one_line(at), f"he has {entry.name} anyway")
        elif held not in self.traits or _may_repeat(held, entry):
            self.traits.append(held)

    def _comes_with_him(self, entry: Trait) -> bool:
        """Tell whether his type gives him that, perhaps by another name: a Ghoul is Fearsome."""
        innate = {each.ref for each in self._innate}
        only_grants = not (entry.sets or entry.adds or entry.modifiers or entry.hooks)
        is_synonym = only_grants and entry.grants and innate.issuperset(entry.grants)
        return entry.ref in innate or (bool(is_synonym) and not entry.ref.startswith(INJURY.id))

    def _add_magic(self, at: Node, title: str, within: str) -> None:
        """In `Wizard (Zzap!, Clubba)` the brackets hold his spells, or his lore."""
        lores = [lore] if (lore := exact(title, self._rules.all(LORE))) else []
        for name in split(within):
            if lore := exact(name, self._rules.all(LORE)):
                lores.append(lore)
            else:
                self._add(at.holding(name), SPELL)
        if training.lores(self._sheet):
            return
        spells = {held.ref for held in self.traits}
        lores += (x for x in self._rules.all(LORE) if spells & set(map(SPELL.ref, x.spells)))
        gift = next((a for a in self._rules.all(ABILITY) if lores and a.lore == lores[0].id), None)
        if gift:
            self._reader.warn(at, f"{self._holder.name}: read {title!r} as {gift.name}")
            self.traits.append(HeldTrait(ref=gift.ref))
        else:
            self._holder.warn_of_custom(at, "rule", title)
            ref = ABILITY.ref(self._reader.custom_id(ABILITY, title))
            self.traits.append(HeldTrait(ref=ref, name=title))


def _may_repeat(held: HeldTrait, entry: object) -> bool:
    return held.kind in (INJURY.id, MUTATION.id) or (isinstance(entry, Skill) and entry.repeatable)
