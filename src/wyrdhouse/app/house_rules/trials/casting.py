"""Sample warbands, fitted out so that they hold a rule's traits and meet its conditions."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

from wyrdhouse.app.house_rules.trials.subject import TriedRule
from wyrdhouse.battle.report import DEFAULT_SCENARIO, DEFAULT_SETTING, OPPONENT
from wyrdhouse.battle.scenarios import BattleSetting, Scenario, why_unplayable
from wyrdhouse.combat.terms import MISSILE_WEAPON
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Entry, Ruleset
from wyrdhouse.rules.language.scope import OTHERS
from wyrdhouse.warband import terms
from wyrdhouse.warband.items import ITEM, Item, Slot, Upgrade
from wyrdhouse.warband.lists import LIST, WARRIOR, Race, Rank, WarbandList, WarriorType
from wyrdhouse.warband.recruiting import joining, new_recruit
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, Warrior
from wyrdhouse.warband.samples import SAMPLE, sample_roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import ABILITY, Spell

_MOST_CASTS = 6
_MOST_HELD = 6
_HELD_KINDS = ("skill", "spell", "mutation", "injury", "ability", "condition")
_OF_THE_SHOP = frozenset({"cost", "rarity"})
"""A change to these fields shows without anybody holding the entry."""
_PAST = {"battles": 6, "gold": 300, "wyrdstone": 4}
"""A seasoned warband has these, for the rules that compare such numbers."""
_SEASONED_EXPERIENCE = 21


class Cast(NamedTuple):
    """Two warbands, and where they meet."""

    own: Roster
    enemy: Roster
    scenario: str
    setting: str


def casts(rule: TriedRule) -> list[Cast]:
    """Return a new cast and a seasoned one, for all of the rule's conditions and for each."""
    everything = frozenset[str]().union(*rule.needs)
    found = (
        _cast(rule, needs, is_seasoned=is_seasoned)
        for needs, is_seasoned in product(
            dict.fromkeys((everything, *rule.needs, frozenset())), (False, True)
        )
    )
    return list(dict.fromkeys(islice(found, _MOST_CASTS)))


def _cast(rule: TriedRule, needs: Iterable[str], *, is_seasoned: bool) -> Cast:
    own, theirs = list[Entry](), list[Entry]()
    for written in sorted(needs):
        prefix, _, rest = written.partition(".")
        if prefix in (*OTHERS, OPPONENT.id):
            theirs += _named(rule.on, rest)
        else:
            own += _named(rule.on, rest if prefix == terms.FRIEND.id else written)
    acting = (each for each in rule.traits_to_hold if rule.changed_fields(each) - _OF_THE_SHOP)
    own += islice(acting, _MOST_HELD)
    if any(isinstance(each, Spell) for each in own):
        own += islice((each for each in rule.on.all(ABILITY) if each.lore), 1)
    elif is_seasoned and not any(isinstance(each, Item) for each in own):
        own += _named(rule.on, terms.SLOT.of(Slot.ARMOUR))
    scenarios = (each for each in own if isinstance(each, Scenario))
    simulated = (s.id for s in scenarios if not why_unplayable(rule.on, s, 2, simulated=True))
    scenario = next(simulated, DEFAULT_SCENARIO)
    setting = next((each.id for each in own if isinstance(each, BattleSetting)), DEFAULT_SETTING)
    first, second = _roster(rule.on, own), _roster(rule.on, theirs)
    if is_seasoned:
        veterans = (w.but(experience=w.experience + _SEASONED_EXPERIENCE) for w in first.warriors)
        first = first.but(warriors=tuple(veterans), **_PAST)
    return Cast(first.but(id="a"), second.but(id="b", name="The enemy"), scenario, setting)


def _named(rules: Ruleset, written: str) -> Iterator[Entry]:
    """Yield an entry that would make a term true of a warrior who had it or was it."""
    term, _, word = written.partition(".")
    if written in Rank.__members__.values() and not Rank(written).is_member:
        yield from islice((each for each in rules.allowed(WARRIOR) if each.rank == written), 1)
    elif term == terms.SLOT.id or written == MISSILE_WEAPON.id:
        slot = word or Slot.MISSILE
        yield from islice((each for each in rules.allowed(ITEM) if each.slot == slot), 1)
    elif kinds := rules.compiled["kinds_named"].get(term):
        exact = filter(None, (rules.entry(f"{kind}.{word}") for kind in kinds))
        refs = (ref for ref in rules.compiled["entries"] if ref.partition(".")[0] in kinds)
        tagged = (each for each in map(rules.entry, refs) if each and word in each.tags)
        yield from [*islice(exact, 1)] or islice(tagged, 1)


def plain_roster(rules: Ruleset) -> Roster:
    """Return a sample warband that is fitted to nothing."""
    return _roster(rules, [])


def _roster(rules: Ruleset, wanted: list[Entry]) -> Roster:
    """Raise a sample warband that has each of those types, and whose warriors hold the rest."""
    types = [each for each in wanted if isinstance(each, WarriorType)]
    for race in (each for each in wanted if isinstance(each, Race)):
        kin = (each for each in rules.allowed(WARRIOR) if each.race == race.id)
        types += sorted(kin, key=lambda each: not each.rank.is_member)[:1]
    sampled = [each for each in rules.allowed(LIST) if rules.find(SAMPLE, each.id)]
    sampled.sort(key=lambda each: rules.is_supplement(rules.source(each.ref)))
    if not sampled:
        raise InputError("these rules allow no list that has a sample warband")
    named = [each for each in wanted if isinstance(each, WarbandList)]
    homes = [each for each in sampled if any(kind.id in each.warriors for kind in types)]
    listing = next(iter(named or homes or sampled))
    band = Band(rules, sample_roster(rules, listing if listing in sampled else sampled[0]))
    if listing not in sampled:
        band = Band(rules, band.roster.but(list=listing.id))
    for kind in types:
        if all(warrior.type != kind.id for warrior in band.roster.warriors):
            band = band.after(joining(band, new_recruit(band, kind)))
    return band.roster.but(warriors=tuple(_fitted(w, wanted) for w in band.roster.warriors))


def _fitted(warrior: Warrior, wanted: list[Entry]) -> Warrior:
    """A weapon that the rule wants replaces his gear, and a spell needs him unarmoured."""
    items = [*dict.fromkeys(each for each in wanted if isinstance(each, Item))]
    upgrades = tuple(each.id for each in wanted if isinstance(each, Upgrade))
    rearms = any(item.slot.is_wielded for item in items)
    rearms |= any(isinstance(each, Spell) for each in wanted)
    kept = (gear for gear in warrior.equipment if gear.bound or not rearms)
    gear = (*(Gear(item=item.id) for item in items), *kept)
    refs = dict.fromkeys(each.ref for each in wanted if each.ref.partition(".")[0] in _HELD_KINDS)
    return warrior.but(
        equipment=tuple(each.but(upgrades=upgrades) for each in gear[:1]) + gear[1:],
        traits=(*warrior.traits, *(HeldTrait(ref=ref) for ref in refs)),
    )
