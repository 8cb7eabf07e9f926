"""This module reads warriors as people type them: "WS4 A2, sword", or "vampire, sword"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wyrdhouse.combat import Fighter, fighter, stats, terms
from wyrdhouse.combat.hands import Grip
from wyrdhouse.errors import InputError
from wyrdhouse.names import name_key, quoted, unknown
from wyrdhouse.odds.phrases import phrases
from wyrdhouse.odds.type_names import (
    UNLISTED,
    ListedType,
    are_alike,
    named_types,
    offered,
    type_among,
)
from wyrdhouse.rules import Kind, Ruleset, Trait
from wyrdhouse.rules.content import Precedence
from wyrdhouse.warband.allowed import allowed_singly
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM, UPGRADE, Slot, Upgrade
from wyrdhouse.warband.limits import warrior_breaches
from wyrdhouse.warband.lists import (
    LIST,
    RACE,
    WARRIOR,
    Rank,
    WarriorType,
    hireling_types,
    is_his_own,
)
from wyrdhouse.warband.profile import CHARACTERISTICS, HIGHEST_CHARACTERISTIC, Profile
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, Warrior
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.terms import ITEM as ITEM_TERM
from wyrdhouse.warband.terms import SLOT
from wyrdhouse.warband.traits import ABILITY, CONDITION, INJURY, MUTATION, SKILL

HUMAN = Profile(4, 3, 3, 3, 3, 1, 3, 1, 7)
LONGEST_TEXT = 1000

_TRAIT_KINDS: tuple[Kind[Trait], ...] = (SKILL, MUTATION, ABILITY, INJURY, CONDITION, RACE)
_CHOICES = {name_key(term.id): term.id for term in (terms.SPECIAL_ATTACK, terms.DIVING)}
_PLACES = {"setting": "setting", "terrain": "on"}
"""Each kind of place has its term. They go by id here, so that no battle code is loaded."""
_FOR_HIRE = ("hired", "hiredsword", "hiredswords", "dramatispersona", "dramatispersonae")
_CHARACTERISTIC = re.compile(r"\s*(ws|bs|ld|[mstwia])\s*[=:]?\s*(-?\d+)(?![\d.])", re.IGNORECASE)
_BEFORE_A_CHARACTERISTIC = re.compile(r"\s(?=[A-Za-z]{1,2}\d)")
_ARTICLE = re.compile("an? ", re.IGNORECASE)
_COUNT = re.compile(r"(?:a )?(?:(?P<two>two|brace of|pair of) |(?P<digit>[1-9]) ?[x×]? )", re.I)


def warrior(text: str, rules: Ruleset, *, name: str = "") -> Fighter:
    """Make a warrior from his description. He has only what is listed, first weapon in hand.

    Raises `InputError` for an unknown word, impossible kit or a characteristic past the limit.
    """
    if len(text) > LONGEST_TEXT:
        raise InputError(f"a warrior is written in {LONGEST_TEXT} characters at most")
    draft = _Description(rules)
    for phrase in phrases(text, rules):
        draft.read(phrase)
    has_typed_gear = bool(draft.gear)
    sheet = draft.sheet(name)
    order = tuple(range(len(draft.gear)))
    gained = tuple(sorted(draft.settings))
    made = fighter(sheet, gained, frozenset(draft.choices), hands=order or None)
    if has_typed_gear or not sheet.warrior.equipment:  # A hireling's own kit is never refused.
        _check_kit(sheet, made)
    return made


class Surroundings(NamedTuple):
    gained: tuple[str, ...] = ()
    facts: frozenset[str] = frozenset()


def place_named(rules: Ruleset, phrase: str) -> Surroundings | None:
    """Find the setting, or the ground under him, that a phrase such as "in deep sludge" names."""
    name = re.sub(r"^((in|on) )?(the )?", "", phrase.lower()).replace(" ", "-")
    for kind, term in _PLACES.items():
        if place := rules.entry(f"{kind}.{name}"):
            facts = frozenset(f"{term}.{word}" for word in (place.id, *place.tags))
            return Surroundings((place.ref,) if isinstance(place, Trait) else (), facts)
    return None


def gear_named(rules: Ruleset, name: str) -> Gear:
    """Find the item, with any upgrades, that a name such as "gromril axe" means."""
    if gear := _Description(rules).piece(" ".join(name.split())):
        return gear
    raise rules.unknown("item", name, (item.name.lower() for item in rules.all(ITEM)), [ITEM.id])


@dataclass
class _Description:
    rules: Ruleset
    list_id: str = ""
    type: WarriorType | None = None
    characteristics: dict[str, int] = field(default_factory=dict)
    gear: list[Gear] = field(default_factory=list)
    traits: list[HeldTrait] = field(default_factory=list)
    choices: set[str] = field(default_factory=set)
    """These terms say what he has chosen, and where he is."""
    settings: set[str] = field(default_factory=set)
    namesakes: dict[HeldTrait, ListedType] = field(default_factory=dict)
    """It holds the type that shares a race's name. He is that type, unless another is named."""

    def read(self, phrase: str) -> None:
        while found := _CHARACTERISTIC.match(phrase):
            self._characteristic(found[1], found[2])
            phrase = phrase[found.end() :].strip()
        if not phrase:
            return
        if "/" in phrase:
            self._entry(*phrase.split("/", 1))
        elif name_key(phrase) in _CHOICES:
            self.choices.add(_CHOICES[name_key(phrase)])
        elif self._named(phrase) or self._several(phrase) or self._place(phrase):
            return
        elif article := _ARTICLE.match(phrase):
            self.read(phrase[article.end() :])
        else:
            kinds = {*_PLACES, *(kind.id for kind in (ITEM, WARRIOR, *_TRAIT_KINDS))}
            raise self.rules.unknown("word", phrase, self._known_words(), kinds)

    def _named(self, phrase: str) -> bool:
        """Read a thing, or a type or race that characteristics may follow."""
        name, *rest = _BEFORE_A_CHARACTERISTIC.split(phrase, maxsplit=1)
        types = named_types(self.rules, name)
        race = self.rules.named(RACE, name)
        if race and race.gives_way and any(not each.type.gives_way for each in types):
            race = None
        if race and (not race.gives_way or self._things(name)[0] is race):
            self._thing(name, 1)
            if are_alike(types):
                self.namesakes[HeldTrait(ref=race.ref)] = types[0]
        elif types and self._means_the_type(name, types):
            if not are_alike(types):
                raise InputError(f"several warriors are called {quoted(name)}: {offered(types)}")
            self._start_from(*types[0])
        else:
            return self._thing(phrase, 1)
        self.read("".join(rest))
        return True

    def _means_the_type(self, name: str, types: Sequence[ListedType]) -> bool:
        """Decide a word that names both a type and a thing, as Hunter does.

        If one of the two gives way, it means the other. Otherwise it means the type only if it
        comes first, and is a hireling's or not the thing's own name. After a weapon or armour, it
        never means a beast that could not use it.
        """
        things, kind = self._things(name), types[0].type
        if not things:
            return True
        is_armed = any(self.rules.get(ITEM, gear.item).slot.is_arms for gear in self.gear)
        if is_armed and not (kind.equipment or kind.kits):
            return False
        if not (self.type or kind.unlisted) and kind.gives_way != self._gives_way(things[0]):
            return not kind.gives_way
        if self.type or self.gear or self.traits:
            return False
        if kind.unlisted:
            return all(thing.name_precedence is not Precedence.USUAL for thing in things)
        rivals = (each for each in things if self._gives_way(each) == kind.gives_way)
        own_names = {name_key(each.name) for each in rivals if each.kind_id in (ITEM.id, SKILL.id)}
        return name_key(name) not in own_names or not kind.rank.is_member

    def _gives_way(self, thing: Trait) -> bool:
        """A supplement's item keeps its name under rules that allow it by name."""
        return thing.gives_way and thing.ref not in allowed_singly(self.rules)

    def _things(self, name: str) -> list[Trait]:
        """Return the items and traits of that name: his own first, and last those that give way."""
        rules, kind = self.rules, self.type
        alike = (x for each in _TRAIT_KINDS if kind for x in rules.namesakes(each, name))
        own = [each for each in alike if kind and is_his_own(rules, kind, each)]
        found = filter(None, (rules.named(each, name) for each in (ITEM, *_TRAIT_KINDS)))
        return own + sorted(found, key=lambda each: each.gives_way)

    def _start_from(self, kind: WarriorType, list_id: str) -> None:
        if self.type:
            raise InputError("a warrior starts from one entry of a list, not two")
        self.type, self.list_id = kind, list_id

    def _characteristic(self, written: str, digits: str) -> None:
        name = next(each for each in CHARACTERISTICS if each.lower() == written.lower())
        least = 1 if name == "W" else 0
        if not least <= int(digits[:9]) <= HIGHEST_CHARACTERISTIC:
            raise InputError(f"{name} is from {least} to {HIGHEST_CHARACTERISTIC}, not {digits}")
        if self.characteristics.setdefault(name, int(digits)) != int(digits):
            raise InputError(f"{name} is given twice")

    def _entry(self, list_name: str, type_name: str) -> None:
        """Read `list/warrior`, where the list may be `hired swords`. Characteristics may follow."""
        rules, list_id = self.rules, ""
        if name_key(list_name) in _FOR_HIRE:
            types = list(hireling_types(rules))
        elif name_key(list_name) == UNLISTED and not rules.named(LIST, list_name):
            own_id = name_key(_BEFORE_A_CHARACTERISTIC.split(type_name)[0])
            unlisted = (each for each in rules.all(WARRIOR) if each.unlisted)
            types = sorted(unlisted, key=lambda each: name_key(each.id) != own_id)
        elif found := rules.named(LIST, list_name):
            list_id, types = found.id, [rules.get(WARRIOR, each) for each in found.warriors]
        else:
            known = [*(each.id for each in rules.all(LIST)), "hired-swords"]
            raise InputError(unknown("list", list_name.strip(), known))
        type_name, *rest = _BEFORE_A_CHARACTERISTIC.split(type_name, maxsplit=1)
        if (kind := type_among(type_name, types)) is None:
            raise InputError(unknown("warrior", type_name.strip(), (t.name.lower() for t in types)))
        self._start_from(kind, list_id)
        self.read("".join(rest))

    def _place(self, phrase: str) -> bool:
        if found := place_named(self.rules, phrase):
            self.settings.update(found.gained)
            self.choices.update(found.facts)
        return bool(found)

    def _several(self, phrase: str) -> bool:
        counted = _COUNT.match(phrase)
        if not counted:
            return False
        count, name = int(counted["digit"] or 2), phrase[counted.end() :]
        item = self.rules.named(ITEM, name)
        if item and counted["two"] and item.sets.get(stats.PAIRED.id):
            count = 1
        forms = sorted((name, name.removesuffix("s")), key=lambda each: not self.piece(each))
        return any(self._thing(each, count) for each in forms)

    def _thing(self, name: str, count: int) -> bool:
        trait = next(iter(self._things(name)), None)
        if trait is None or trait.kind_id == ITEM.id:
            gear = self.piece(name)
            self.gear += [gear] * count if gear else []
            return gear is not None
        held = HeldTrait(ref=trait.ref)
        if trait.kind_id == MUTATION.id:
            self.traits += [held] * count
        elif held not in self.traits:
            self.traits.append(held)
        return True

    def piece(self, name: str) -> Gear | None:
        upgrades: list[Upgrade] = []
        while not (item := self.rules.named(ITEM, name)):
            first, _, name = name.partition(" ")
            upgrade = self.rules.named(UPGRADE, first)
            if not upgrade or upgrade in upgrades:
                return None
            upgrades.append(upgrade)
        for upgrade in upgrades:
            facts = gear_facts(self.rules, Gear(item=item.id))
            if upgrade.fits.verdict(facts, _is_of_the_bearer) is False:
                raise InputError(f"there is no {upgrade.name.lower()} {item.name.lower()}")
        return Gear(item=item.id, upgrades=tuple(upgrade.id for upgrade in upgrades))

    def _known_words(self) -> Iterator[str]:
        for kind in (ITEM, WARRIOR, *_TRAIT_KINDS):
            yield from (entry.name.lower() for entry in self.rules.all(kind))
        refs = (ref.partition(".") for ref in self.rules.compiled["entries"])
        yield from (place.replace("-", " ") for kind, _, place in refs if kind in _PLACES)

    def sheet(self, name: str) -> Sheet:
        for race, namesake in self.namesakes.items():
            if not self.type and race in self.traits:
                self._start_from(*namesake)
                self.traits.remove(race)
        kind = self.type
        fixed = kind.kits[0] if kind and kind.kits and not self.gear else ()
        self.gear += [Gear(item=item) for item in fixed]
        granted = {t.ref for t in self.rules.trait_set([kind.ref]).traits} if kind else set()
        him = Warrior(
            id="w1",
            name=name or (kind.name if kind else "Warrior"),
            type=kind.id if kind else "",
            rank=kind.rank if kind else Rank.HERO,
            profile=(kind.profile if kind else HUMAN)._replace(**self.characteristics),
            equipment=tuple(self.gear),
            traits=tuple(held for held in self.traits if held.ref not in granted),
        )
        roster = Roster(id="typed", name="Typed in", list=self.list_id, warriors=(him,))
        return Band(self.rules, roster).sheets[0]


def _check_kit(sheet: Sheet, made: Fighter) -> None:
    """Only what nobody could carry is refused: his list's own bans are not."""
    for breach in warrior_breaches(sheet):
        if breach.over > 0 and not breach.limit.advice:
            kit = ", ".join(breach.names).lower()
            raise InputError(f"impossible kit ({kit}): {breach.limit.summary}")
    kind = sheet.type
    arms = [item.name.lower() for _, item in sheet.items if item.slot.is_arms]
    if kind and arms and not (kind.equipment or kind.kits):
        raise InputError(f"impossible kit ({arms[0]}): {kind.name} uses no weapons or armour.")
    for weapon in made.carried:
        if weapon.slot is Slot.MELEE and not Grip.best([weapon], made.person, made.facts).weapons:
            item = sheet.rules.entry(weapon.ref)
            hint = item.summary if item else ""
            raise InputError(f"impossible kit ({weapon.name.lower()}): he cannot wield it. {hint}")


def _is_of_the_bearer(term: str) -> bool:
    """The odds lend any gear to anybody, so only what an upgrade asks of the item counts."""
    return not term.startswith((ITEM_TERM.of(""), SLOT.of("")))
