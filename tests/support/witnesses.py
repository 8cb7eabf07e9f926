"""Looking for a witness: something that a player would see differently, if a trait did nothing."""

import sys
from collections import defaultdict
from functools import cache
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from tests.support import probes
from tests.support.scenes import Catalogue, scene, wanted_by
from tests.support.stripping import effects_of, with_entries, without
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.battle.auras import Aura
from wyrdhouse.battle.pools import POOL
from wyrdhouse.campaign.consequences import CONSEQUENCE
from wyrdhouse.rules import ALWAYS, Hook, Stat, Trait, Trigger
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.terms import facts_of
from wyrdhouse.warband.traits import Skill

SEEDS = 30
"""Most traits are shown within three. Only one that does nothing costs them all."""

_ODDS = (probes.blows, probes.shots, probes.checks, probes.spells)
_TABLES = (probes.battle, probes.tracker)
_ANY = (*_TABLES, probes.campaign)
_PROBES_OF_LAYERS = {
    "warband": (probes.roster, probes.blows, probes.builder),
    "combat": (*_ODDS, probes.battle),
    "campaign": (probes.roster, probes.campaign),
    "battle": _TABLES,
}
"""Where to look for a stat or a hook, by the package that uses it. The cheapest come first."""
_PROBES_OF_FIELDS = {
    **dict.fromkeys(("lore", "supplants_lore", "skill_lists", "maximums"), (probes.roster,)),
    **dict.fromkeys(("effects", "do", "enchantments", "setup"), (probes.battle,)),
    **dict.fromkeys(("use", "worth", "awards"), (probes.campaign,)),
    "cost_times": (probes.roster,),
}
_DATA = ("maximums", "worth", "cost_times")
"""Figures of a trait that other rules read."""


class Lead(NamedTuple):
    """One way in which a trait might be seen to act."""

    name: str
    """The stat, the hook or the field."""
    probes: tuple
    when: Predicate = ALWAYS
    beside: tuple[Trait, ...] = ()
    """The trait that asks about it, if it does nothing itself."""
    term: str = ""
    """The term by which that one asks."""


@cache
def _probes_by_word():
    vocabulary()  # It imports every module that declares a word.
    layers = defaultdict(set)
    for name, module in list(sys.modules.items()):
        for word in vars(module).values() if name.startswith("wyrdhouse.") else ():
            if isinstance(word, Stat | Hook | Trigger):
                layers[word.id].update(name.split("."))
    return {
        word: next((found for layer, found in _PROBES_OF_LAYERS.items() if layer in used), _ANY)
        for word, used in layers.items()
    }


def acts_itself(trait):
    return bool(effects_of(trait)) or isinstance(trait, Aura)


def _data_of(trait):
    fields = type(trait).model_fields
    return [f for f in _DATA if f in fields and getattr(trait, f) != fields[f].default]


def _is_arms(trait):
    return isinstance(trait, Item) and trait.slot.is_arms


def disable(rules, trait):
    """The rules with the trait's effects gone. If it has none, then what others read of it goes."""
    if isinstance(trait, Aura):
        return with_entries(rules, trait.but(works=Predicate.parse("never")))
    if fields := effects_of(trait) or _data_of(trait) or (["slot"] if _is_arms(trait) else []):
        return with_entries(rules, without(trait, fields))

    class Unasked(type(trait)):
        """No condition asks for this id, so none knows that he holds the trait."""

        @property
        def id(self):
            return "unasked"

    unasked = Unasked.model_construct(**dict(without(trait, ["tags"])))
    its = (each for kind in (CONSEQUENCE, POOL) for each in rules.all(kind) if each.of == trait.ref)
    return with_entries(rules, unasked, *(each.but(of="unasked") for each in its))


class Search:
    """Stages scenes under one ruleset, with each trait as it is and disabled."""

    def __init__(self, rules):
        self.rules = rules
        self.catalogue = rules.derived(Catalogue)
        self._worked = {}
        """For each stat or hook, the probe and the seed that last showed it. They go first."""

    def _own_leads(self, trait):
        by_word, points = _probes_by_word(), self.rules.compiled["points"]
        for each in self.catalogue.closure(trait):
            for word in (*each.sets, *each.adds, *(points[code.path] for code in each.hooks)):
                yield Lead(word, by_word[word])
            yield from (Lead(m.stat, by_word[m.stat], m.when) for m in each.modifiers)
            for reaction in each.reacts:
                in_battle = self.rules.event(reaction.event).in_battle
                found = _TABLES if in_battle else (probes.campaign,)
                yield Lead(reaction.event, found, reaction.when)
            for field in (*effects_of(each), *([] if acts_itself(trait) else _data_of(each))):
                if field in _PROBES_OF_FIELDS:
                    yield Lead(field, _PROBES_OF_FIELDS[field])
            if each is not trait and not acts_itself(each):
                yield from self._readers(each)

    def _readers(self, trait):
        """A skill that asks about it is no reader: that would only be the other skill's effect."""
        facts = facts_of(trait)
        for reader in (each for each in self.catalogue.traits if not isinstance(each, Skill)):
            for modifier in reader.modifiers:
                for term in modifier.when.terms():
                    if term.removeprefix("enemy.").removeprefix("friend.") in facts:
                        found = _probes_by_word()[modifier.stat]
                        yield Lead(modifier.stat, found, modifier.when, (reader,), term)

    def is_only_a_flag(self, trait):
        """It is a condition that has no effects, and on which no modifier depends."""
        is_bare = trait.kind_id == "condition" and not acts_itself(trait)
        return is_bare and not any(self._readers(trait))

    def leads(self, trait):
        if acts_itself(trait) or _data_of(trait):
            found = list(self._own_leads(trait))
        elif _is_arms(trait):  # Its weight or its price is not what anybody buys it for.
            found = [Lead("slot", (probes.blows, probes.shots))]
        else:
            found = list(self._readers(trait))
        if isinstance(trait, Aura):
            found = [lead._replace(probes=_TABLES) for lead in found]
        costly_last = sorted(found, key=lambda lead: lead.probes[0] in _ANY)
        return costly_last or [Lead(trait.ref, (probes.roster, probes.builder, *_ANY))]

    def _attempts(self, leads, seeds):
        for lead in leads:
            if lead.name in self._worked:
                yield lead, *self._worked[lead.name]
        for seed in range(seeds):
            lead = leads[seed % len(leads)]
            yield from ((lead, probe, seed) for probe in lead.probes)

    def _scene(self, trait, lead, seed):
        random, granters = Random(seed), self.catalogue.granters[trait.ref]
        holder = random.choice(granters) if granters and seed % 2 else trait
        wanted = wanted_by(lead.when, random) | {lead.term} - {""}
        return scene(self.catalogue, [*lead.beside, holder], wanted, seed)

    def witness(self, trait, seeds=SEEDS):
        """The probe and the seed that show a difference, or None."""
        others = disable(self.rules, trait)
        for lead, probe, seed in self._attempts(self.leads(trait), seeds):
            staged = self._scene(trait, lead, seed)
            pairs = zip_longest(probe(self.rules, staged), probe(others, staged))
            if any(one != other for one, other in pairs):
                self._worked[lead.name] = probe, seed
                return probe, seed
        return None
