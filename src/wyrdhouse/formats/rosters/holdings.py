"""Sorting out what a warrior has, where a file mixes his gear, skills, injuries and rules."""

import re

from wyrdhouse.formats.rosters.fields import one_line, split, split_remark
from wyrdhouse.formats.rosters.matching import NameMatch, exact, match, match_by_words, yields_to
from wyrdhouse.formats.rosters.reader import HolderReader, RosterReader
from wyrdhouse.formats.rosters.review import Fate
from wyrdhouse.names import name_key
from wyrdhouse.rules import Kind, Node, Trait
from wyrdhouse.warband import training
from wyrdhouse.warband.gear import fits
from wyrdhouse.warband.items import ITEM, UPGRADE, Item, Upgrade
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import ABILITY, INJURY, LORE, MUTATION, SKILL, SPELL, Skill

MOST_WORDS_IN_A_NAME = 5
"""Unknown text that is longer is taken for a remark."""

_LEADER = ("leader", "chef")
_CASTER = re.compile(r"wizard|priest|(magic|spell|pray(er)?)s?(user|caster)?")
_HEADINGS: dict[str, Kind[Trait]] = {
    "skill": SKILL,
    "mutation": MUTATION,
    "blessing": MUTATION,
    "injury": INJURY,
    "spell": SPELL,
}


def is_rule(reader: RosterReader, typed: str) -> bool:
    name = split_remark(typed)[0]
    is_title = name_key(name) in _LEADER or _CASTER.fullmatch(name_key(name))
    return bool(is_title or exact(name, reader.rules.all(LORE)) or match(name, reader.traits))


def named_upgrade(reader: RosterReader, typed: str) -> Upgrade | None:
    """Find the upgrade in `Gromril Weapon`, which a builder lists apart from the weapon."""
    return exact(re.sub(r"(?i) weapons?$", "", typed), reader.rules.all(UPGRADE))


def settle_unknown(reader: RosterReader, at: Node, *, may_be_warrior: bool = False) -> Trait | Fate:
    """Say what becomes of text that could be an item, a rule or a remark."""
    typed = one_line(at)
    is_name = len(typed.split()) <= MOST_WORDS_IN_A_NAME
    fates = [Fate.CUSTOM, Fate.NOTE] if is_name else [Fate.NOTE, Fate.CUSTOM]
    fates += [Fate.WARRIOR, Fate.DROP] if may_be_warrior else [Fate.DROP]
    known = [*reader.rules.all(ITEM), *reader.traits]
    return reader.choose(at, "anything", reader.split_count(typed)[1], None, known, fates)


class Holdings:
    """This collects what a warrior has beyond his type's own, given his bare `sheet`."""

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

    def add_anything(self, at: Node) -> None:
        """Add something of which the file does not say whether it is gear or a rule."""
        typed = one_line(at)
        if self._reader.is_rather_a_trait(typed):
            return self.add_rule(at, ABILITY)
        if self._reader.is_gear(typed) or named_upgrade(self._reader, typed):
            return self.add_gear(at)
        if is_rule(self._reader, typed):
            return self.add_rule(at, ABILITY)
        count, name = self._reader.split_count(typed)
        match settle_unknown(self._reader, at):
            case Item() as item:
                self.gear += self._holder.gear(at.holding(f"{count}x {item.id}"))
            case Trait() as trait:
                self._add(at.holding(trait.id), _HEADINGS.get(trait.kind_id, ABILITY))
            case Fate.CUSTOM:
                self._reader.count(count, at)
                self.gear += self._holder.given(at, self._holder.custom_gear(at, name), count)
            case Fate.NOTE:
                self._holder.note(at, typed, "it names no item or rule")
        return None

    def add_gear(self, at: Node) -> None:
        name = one_line(at)
        item = match(name, self._rules.all(ITEM))
        is_sure = item and not item.is_a_last_resort
        upgrade = None if is_sure else named_upgrade(self._reader, name)
        trait = exact(name, self._reader.traits)
        if trait and yields_to(item, NameMatch(trait, is_exact=True)):
            self.add_rule(at, ABILITY)
        elif not (upgrade and self._upgrade_latest(at, upgrade)):
            self.gear += self._holder.gear(at)

    def _upgrade_latest(self, at: Node, upgrade: Upgrade) -> bool:
        """Upgrade the latest piece that can take it. Return whether there was one."""
        for index, gear in reversed(list(enumerate(self.gear))):
            if not (gear.upgrades or gear.name) and fits(self._sheet, upgrade.id, gear):
                self.gear[index] = gear.but(upgrades=(upgrade.id,))
                self._holder.given(at, self.gear[index], 1)
                item = self._rules.get(ITEM, gear.item).name
                self._reader.warn(
                    at, f"{self._holder.name}: {one_line(at)!r} is read as his {item}"
                )
                return True
        return False

    def add_rule(self, at: Node, kind: Kind[Trait]) -> None:
        """Add a rule. If no pack knows it, it is taken to be of that `kind`."""
        typed = one_line(at)
        heading, _, rest = typed.partition(":")
        if rest and name_key(heading) in _HEADINGS:
            kind, typed = _HEADINGS[name_key(heading)], rest.strip()
        name, remark = split_remark(typed)
        if name_key(name) in _LEADER:
            self.leads = True
            self._reader.log.made(at, "Leader")
            if remark:
                self._holder.note(at, typed, "he leads as the rules say")
        elif _CASTER.fullmatch(name_key(name)) or exact(name, self._rules.all(LORE)):
            self._add_magic(at, name, remark)
        else:
            self._add_named(at.holding(typed), name, kind)

    def _add_named(self, at: Node, name: str, kind: Kind[Trait]) -> None:
        trait, item = match(name, self._reader.traits), exact(name, self._rules.all(ITEM))
        if item and yields_to(trait, NameMatch(item, is_exact=True)):
            self.gear += self._holder.gear(at)
        elif trait and not trait.is_a_last_resort:
            self._add(at, kind)
        elif innate := match_by_words(name, [each for each in self._innate if " " in each.name]):
            self._reader.accept(innate, one_line(at), at)
        else:
            self._add(at, kind)

    def _add(self, at: Node, kind: Kind[Trait]) -> None:
        held = self._holder.trait(at, kind)
        if held is None:
            return
        entry = self._rules.entry(held.ref)
        is_repeatable = isinstance(entry, Skill) and entry.repeatable
        if isinstance(entry, Trait) and self._comes_with_him(entry):
            if held.note:
                self._holder.note(at, one_line(at), f"he has {entry.name} anyway")
        elif held not in self.traits or is_repeatable or held.kind in (INJURY.id, MUTATION.id):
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
