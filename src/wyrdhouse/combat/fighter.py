"""A fighter is a warrior who has been compiled for combat."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.charts import Charts
from wyrdhouse.combat.hands import Grip, Weapon, carried, limbs, own_missiles
from wyrdhouse.combat.marks import marks_that_matter
from wyrdhouse.combat.stat_reader import StatReader
from wyrdhouse.combat.state import State
from wyrdhouse.dice import Dice, Roll, RollLabel
from wyrdhouse.rules import Ruleset, Stat, Tally, Trait, TraitSet
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.hooks import BoundHandler
from wyrdhouse.rules.number_facts import as_facts, name_in
from wyrdhouse.warband.items import Slot
from wyrdhouse.warband.profile import CHARACTERISTICS, STATS, Characteristic, Profile
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.terms import FRIEND, facts_of

NOTHING: frozenset[str] = frozenset()
BOOSTED = "condition.boosted"
"""This condition carries a change to his stats that is no trait's."""
WOUNDS_LEFT = "wounds"


class BattleExtras(NamedTuple):
    """This is what the battle adds to a roster sheet."""

    gained: tuple[str, ...] = ()
    facts: frozenset[str] = NOTHING
    boosts: tuple[tuple[str, int], ...] = ()
    hands: tuple[int, ...] | None = None
    lacks: frozenset[str] = NOTHING


def fighter(
    sheet: Sheet,
    gained: tuple[str, ...] = (),
    facts: frozenset[str] = NOTHING,
    boosts: tuple[tuple[str, int], ...] = (),
    hands: tuple[int, ...] | None = None,
    lacks: frozenset[str] = NOTHING,
) -> "Fighter":
    """The same warrior gives the same fighter in every battle, with the plans made for him.

    Args:
        gained: Refs of the traits that he has gained in the battle.
        facts: Terms that are true of where he is.
        boosts: Changes to his stats that were rolled or chosen.
        hands: Places in his equipment, in the order that he reaches for them.
        lacks: Refs of the traits and items that he is without just now, and terms that are false.
    """
    return _fighter(_first_alike(sheet), BattleExtras(gained, facts, boosts, hands, lacks))


@per_ruleset(256)
def _first_alike(sheet: Sheet) -> Sheet:
    """Return the first sheet that read like this one, so that they are one key of a cache."""
    seen = _seen(sheet.rules, sheet.trait_set, sheet.band.roster.id, sheet.warrior, sheet.facts)
    return seen.setdefault("first", sheet)


@per_ruleset(512)
def _seen(rules: Ruleset, *key: object) -> dict[str, Sheet]:
    return {}


@per_ruleset(1024)
def _fighter(sheet: Sheet, extras: BattleExtras) -> "Fighter":
    return Fighter(sheet, extras)


class Fighter:
    """Get one from `fighter`. A fighter never changes: all that does is in a `State`."""

    def __init__(self, sheet: Sheet, extras: BattleExtras) -> None:
        self.sheet = sheet
        self.extras = extras
        self.rules: Ruleset = sheet.rules
        self.charts = self.rules.derived(Charts)
        self.name = sheet.warrior.name
        self.person = self._traits()
        thrown = own_missiles(self.person, len(sheet.warrior.equipment))
        kept = (each for each in carried(sheet, extras.hands) if each.ref not in extras.lacks)
        self.carried = (*kept, *thrown)
        self.missiles = tuple(w for w in self.carried if w.slot in (Slot.MISSILE, Slot.MISC))
        self.facts = frozenset(self._facts())
        self._counts_wounds = WOUNDS_LEFT in self.rules.numbers

    def __repr__(self) -> str:
        return f"<Fighter {self.name}>"

    def _traits(self) -> TraitSet:
        sheet, extras = self.sheet, self.extras
        refs = (*sheet.band.shared_refs, *sheet.personal_refs, *extras.gained)
        whole = self.rules.trait_set(ref for ref in refs if ref not in extras.lacks)
        added = [
            Trait(ref=BOOSTED, name="Boost", adds={stat: amount})
            for stat, amount in extras.boosts
            if stat not in STATS
        ]
        if not (extras.lacks or added):
            return whole
        return whole.holding((*(t for t in whole.traits if t.ref not in extras.lacks), *added))

    def _lost_facts(self) -> set[str]:
        """Return what only the things that he lacks made true."""
        lost = self.rules.trait_set(sorted(self.extras.lacks), alone=True).traits
        arms = (trait for each in self.carried if each.trait_set for trait in each.trait_set.traits)
        kept = {fact for trait in (*self.person.traits, *arms) for fact in facts_of(trait)}
        return {*self.extras.lacks, *(fact for trait in lost for fact in facts_of(trait))} - kept

    def _facts(self) -> set[str]:
        facts = {*self.sheet.lasting_facts, *self.extras.facts, terms.IN_BATTLE.id}
        for trait in self.rules.trait_set(self.extras.gained, alone=True).traits:
            facts |= facts_of(trait)
        if self.extras.lacks:
            facts -= self._lost_facts()
        kind = self.sheet.type_or_copy
        is_unequipped = kind and not kind.is_armed
        if is_unequipped or self.person.tally(stats.NEEDS_NO_WEAPON, facts):
            facts.add(terms.NATURAL_FIGHTER.id)
        if self.person.tally(stats.RIDES, facts):
            facts.add(terms.MOUNTED.id)
        weapons = (each for each in self.missiles if each.slot is Slot.MISSILE)
        if not all(each.value(stats.CARRIED_FREELY, facts) for each in weapons):
            facts.add(terms.MISSILE_WEAPON.id)
        return facts

    def effective(self, state: State) -> "EffectiveStats":
        marks = _with_wounds(state) if self._counts_wounds else state.marks
        return _effective(self, marks, state.idle)

    def in_action(self, state: State) -> "EffectiveStats":
        """Return his stats without the marks that no fight reads, so that plans are shared."""
        marks = _with_wounds(state) if self._counts_wounds else state.marks
        return _in_action(self, marks, state.idle)

    @cached_property
    def profile(self) -> Profile:
        at_ease = _effective(self, NOTHING, ())
        return Profile(*map(at_ease.characteristic, CHARACTERISTICS))

    @cached_property
    def fresh(self) -> State:
        """Return the state in which he starts a battle."""
        return State(_effective(self, NOTHING, ()).characteristic("W"))


def _with_wounds(state: State) -> frozenset[str]:
    """Return his marks, with the Wounds that he has left. With none, he fights as if he had one."""
    return state.marks | as_facts({WOUNDS_LEFT: max(1, state.wounds)})


@per_ruleset(2048)
def _effective(
    who: Fighter, marks: frozenset[str], idle: tuple[tuple[int, int], ...]
) -> "EffectiveStats":
    return EffectiveStats(who, marks, dict(idle))


@per_ruleset(1024)
def _in_action(
    who: Fighter, marks: frozenset[str], idle: tuple[tuple[int, int], ...]
) -> "EffectiveStats":
    matter = who.rules.derived(marks_that_matter)
    return _effective(who, frozenset(m for m in marks if m in matter or name_in(m)), idle)


def prepare(dice: Dice, who: Fighter) -> Fighter:
    """Roll what is rolled once before a battle, such as a drug's effect."""
    sides = who.effective(who.fresh).value(stats.INITIATIVE_DIE)
    if sides < 2:
        return who
    bonus = dice.roll(Roll(1, sides), RollLabel("initiative-die", f"{who.name}: Initiative gained"))
    return fighter(who.sheet, *who.extras._replace(boosts=(*who.extras.boosts, ("I", bonus))))


class EffectiveStats:
    """These are a fighter's stats under the marks of a state, with what is then in his hands."""

    def __init__(self, who: Fighter, marks: frozenset[str], idle: Mapping[int, int]) -> None:
        self.fighter = who
        self.rules = who.rules
        self.marks = marks
        self.facts = who.facts | marks
        self._part_loaded = self._with_a_barrel_loaded(idle) if idle else ()
        self.ready = tuple(
            each
            for each in who.carried
            if each.index not in idle or each.index in self._part_loaded
        )
        if idle and who.missiles and not any(each in self.ready for each in who.missiles):
            self.facts |= {terms.RELOADING.id}
        self._values: dict[object, int] = {}
        self._handlers: dict[str, Sequence[BoundHandler]] = {}
        self.grip = self._grip()
        self.wielded = (*self.grip.weapons, *self.grip.shields)
        self.facts |= self.grip.facts
        if self.tally(stats.PARRY).value > 1:
            self.facts |= {terms.TWO_PARRIES.id}
        calm = terms.SOBERED.id in marks or self.tally(stats.IGNORES_PSYCHOLOGY)
        self.frenzied = not calm and bool(self.tally(stats.FRENZY))
        if self.frenzied:
            self.facts |= {terms.FRENZIED.id}
        if self.rules.numbers:
            self._read_characteristics()

    def _read_characteristics(self) -> None:
        """Put them among his facts, as changed by every modifier that names none of them."""
        named = {c.lower(): c for c in CHARACTERISTICS if c.lower() in self.rules.numbers}
        self.facts = frozenset(fact for fact in self.facts if name_in(fact) not in named)
        read = self.reader()
        self.facts |= as_facts({word: read.characteristic(name) for word, name in named.items()})

    def ignores_psychology(self, has_enemy_in_range: Callable[[], bool] = lambda: True) -> bool:
        """Frenzy shelters him only while an enemy is in charge range, as one is in a fight."""
        return has_enemy_in_range() if self.frenzied else bool(self.value(stats.IGNORES_PSYCHOLOGY))

    def _with_a_barrel_loaded(self, idle: Mapping[int, int]) -> tuple[int, ...]:
        """Each turn of reloading fills one. He leaves such a gun be while its twin is full."""
        guns = self.fighter.missiles
        full = {gun.ref for gun in guns if gun.index not in idle}
        return tuple(
            gun.index
            for gun in guns
            if gun.ref not in full and idle[gun.index] < gun.value(stats.BARRELS, self.facts, 1)
        )

    def _grip(self) -> Grip:
        person, facts = self.fighter.person, self.facts
        choices = list(self._usable())
        grip = Grip.best(choices, person, facts)
        drops = terms.DROPPED_MAIN, terms.DROPPED_SECOND
        for mark, held in zip(drops, grip.weapons, strict=False):
            if mark.id in self.marks:
                choices = [each for each in choices if each.index != held.index]
                grip = Grip.best(choices, person, facts)
        return grip

    def _usable(self) -> Iterator[Weapon]:
        """List what he may fight with, first choice first. A weapon comes before any shield."""
        facts, is_opening = self.facts, terms.FIRST_ROUND.id in self.marks
        usable = [
            each
            for each in self.ready
            if each.slot in (Slot.MELEE, Slot.SHIELD)
            or (is_opening and each.value(stats.SIDEARM, facts))
            or each.value(stats.FIGHTS_IN_MELEE, facts)
        ]
        if not is_opening:
            usable.sort(key=lambda each: each.value(stats.OPENING_WEAPON, facts))
        main = [each for each in usable if each.slot is not Slot.SHIELD][:1]
        return iter(dict.fromkeys([*main, *usable]))

    @cached_property
    def limbs(self) -> tuple[Weapon, ...]:
        return tuple(limbs(self.fighter.person, self.facts))

    @cached_property
    def guarded_by(self) -> tuple[Weapon, ...]:
        """Outside close combat, a shield that he only carries serves too."""
        return (*self.grip.weapons, *(each for each in self.ready if each.slot is Slot.SHIELD))

    @cached_property
    def as_enemy(self) -> frozenset[str]:
        """Return his facts, as an opponent's conditions name them."""
        shared = FRIEND.of("")
        return frozenset(terms.ENEMY.of(f) for f in self.facts if not f.startswith(shared))

    def reader(
        self,
        facts: frozenset[str] = NOTHING,
        holding: Sequence[Weapon] | None = None,
        without: str = "",
    ) -> StatReader:
        """Return a reader of his stats under further facts, with what he wields or is `holding`.

        It leaves out those of the rule `without`.
        """
        held = self.wielded if holding is None else holding
        sources = [self.fighter.person.parts, *[each.parts for each in held]]
        facts = self.facts | facts if facts else self.facts
        return StatReader(self.rules, facts, sources, self.trained, without)

    def facts_of(self, weapon: Weapon) -> frozenset[str]:
        """Return the terms that are true of a blow with it."""
        is_part_loaded = weapon.index in self._part_loaded
        return weapon.facts | {terms.PART_LOADED.id} if is_part_loaded else weapon.facts

    def tally(self, stat: Stat, facts: frozenset[str] = NOTHING, base: float = 0) -> Tally:
        return self.reader(facts).tally(stat, base)

    def value(self, stat: Stat, facts: frozenset[str] = NOTHING, base: float = 0) -> int:
        """Return a tally's value, which is cached."""
        key = (stat.id, facts, base)
        found = self._values.get(key)
        if found is None:
            found = self._values[key] = self.tally(stat, facts, base).value
        return found

    def characteristic(self, name: Characteristic, facts: frozenset[str] = NOTHING) -> int:
        return max(0, self.value(STATS[name], facts, self.trained(name)))

    def trained(self, name: Characteristic) -> int:
        """Return a characteristic before any modifier."""
        boosts = sum(amount for each, amount in self.fighter.extras.boosts if each == name)
        return self.fighter.sheet.trained.of(name) + boosts

    def handlers(self, point: str) -> Sequence[BoundHandler]:
        found = self._handlers.get(point)
        if found is None:
            trait_sets = (
                self.fighter.person,
                *(each.trait_set for each in self.wielded if each.trait_set),
            )
            found = [bound for each in trait_sets for bound in each.handlers(point)]
            # A missile weapon is never in his hands, and yet its reactions are his.
            guns = (gun.trait_set for gun in self.fighter.missiles if gun.trait_set)
            found += (bound for each in guns for bound in each.handlers(point) if bound.reaction)
            once = {(b.trait, b.reaction) if b.reaction else at: b for at, b in enumerate(found)}
            found = self._handlers[point] = list(once.values())
        return found
