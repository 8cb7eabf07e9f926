"""What can come into a battle of each scenario: by its own rules, and by those for all battles.

Where that cannot be told, a thing is taken to be possible, so that no warning is a false alarm.
"""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from wyrdhouse.battle.facts import FactKind
from wyrdhouse.battle.markers import MarkerKind
from wyrdhouse.battle.report import SCENARIO
from wyrdhouse.battle.review.outlines import EntryOutline, EntryPart, outline_of
from wyrdhouse.battle.review.spans import span_of
from wyrdhouse.battle.scenarios import AWARDS, Award, BattleSetting, Scenario
from wyrdhouse.battle.scenarios.scenery import LANDSCAPE, Landscape, SceneryPiece
from wyrdhouse.battle.terrain import TERRAIN, Terrain
from wyrdhouse.rules import Entry
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.language.verb import Verb
from wyrdhouse.rules.limits import LARGEST_NUMBER, MOST_AT_ONCE
from wyrdhouse.rules.review.findings import Spot
from wyrdhouse.rules.review.sites import ContextIndex
from wyrdhouse.warband.lists import WARRIOR, WarriorType

E = TypeVar("E", bound=Entry)
V = TypeVar("V", bound=Verb)

_IN_EVERY_BATTLE = ("everyone", "step", "setting", "action", "set-up")
_BROUGHT_BY_OTHERS = ("marker", "zone", "outcome", "ability", "condition", "aura")


class ScenarioIndex:
    """The index knows, of the entries of one ruleset, in which scenarios each has a part."""

    def __init__(
        self, contexts: ContextIndex, touched: Mapping[str, Spot], added: Collection[str]
    ) -> None:
        self.entries, self.touched, self.added = contexts.entries, touched, added
        self._checked = contexts.checked
        self._possibilities: dict[str, Possibilities] = {}

    def outline(self, ref: str) -> EntryOutline:
        return self._checked[ref].derived(outline_of)

    def rule_of(self, entry: Entry) -> str:
        """Return the id of the rule that adds an entry."""
        return self._checked[entry.ref].node.rule

    def all(self, schema: type[E]) -> list[E]:
        return [entry for entry in self.entries.values() if isinstance(entry, schema)]

    def named(self, kind: str, word: str) -> Sequence[Entry]:
        """Return the entries of a kind that have that id or tag."""
        return self._by_word.get(f"{kind}.{word}", ())

    @cached_property
    def _by_word(self) -> Mapping[str, list[Entry]]:
        found = defaultdict(list)
        for entry in self.entries.values():
            for word in {entry.id, *entry.tags}:
                found[f"{entry.kind_id}.{word}"].append(entry)
        return found

    @cached_property
    def scenarios(self) -> Sequence[Scenario]:
        return self.all(Scenario)

    @cached_property
    def _scenario_rules(self) -> frozenset[str]:
        return frozenset(map(self.rule_of, self.scenarios))

    def comes_with_a_scenario(self, entry: Entry) -> bool:
        return self.rule_of(entry) in self._scenario_rules

    def is_only_data(self, entry: Entry) -> bool:
        """Tell whether only verbs can bring it about. The game's code may bring any other."""
        return entry.ref in self.added or self.comes_with_a_scenario(entry)

    def of(self, ref: str) -> "Possibilities":
        """Return what can come into the scenario with that ref."""
        if ref not in self._possibilities:
            self._possibilities[ref] = Possibilities(self, ref)
        return self._possibilities[ref]

    def homes(self, ref: str, terms: frozenset[str] = frozenset()) -> Iterator["Possibilities"]:
        """Yield the scenarios in which an entry has a part, and of which those terms are true."""
        entry = self.entries[ref]
        for scenario in [entry] if isinstance(entry, Scenario) else self.scenarios:
            if terms <= SCENARIO.about(scenario) and self.of(scenario.ref).has(ref):
                yield self.of(scenario.ref)

    @cached_property
    def common(self) -> Collection[str]:
        """Return the refs of the entries that may have a part in any battle."""
        roots = (ref for ref, entry in self.entries.items() if self._needs_no_bringing(entry))
        return self.reached(roots, frozenset(), ())

    @cached_property
    def common_verbs(self) -> Sequence[EntryPart]:
        return [part for ref in self.common for part in self.outline(ref).verbs]

    @cached_property
    def brought_to_some(self) -> Sequence[tuple[str, frozenset[str]]]:
        """Return what the common entries bring, but only to certain scenarios."""
        return [each for ref in self.common for each in self.outline(ref).brings if each[1]]

    def _needs_no_bringing(self, entry: Entry) -> bool:
        if isinstance(entry, Scenario | Award):
            return isinstance(entry, Award) and (entry.general or entry.at_once)
        if entry.ref not in self.touched or entry.kind_id in _IN_EVERY_BATTLE:
            return entry.kind_id in _IN_EVERY_BATTLE
        is_brought = entry.kind_id in _BROUGHT_BY_OTHERS or getattr(entry, "unlisted", False)
        return not (is_brought and self.is_only_data(entry))

    def reached(
        self, roots: Iterable[str], terms: frozenset[str], known: Container[str]
    ) -> Collection[str]:
        """Return those refs and all that they bring where the terms are true, less the `known`."""
        waiting, found = list(roots), set[str]()
        while waiting:
            for entry in self._by_word.get(waiting.pop(), ()):
                if entry.ref not in found and entry.ref not in known:
                    found.add(entry.ref)
                    brings = self.outline(entry.ref).brings
                    waiting += (ref for ref, scenarios in brings if scenarios <= terms)
        return found


class Possibilities:
    """These are the entries, markers, models, facts and ground that one scenario can have."""

    def __init__(self, index: ScenarioIndex, ref: str) -> None:
        scenario = index.entries[ref]
        assert isinstance(scenario, Scenario)
        self.index, self.scenario = index, scenario
        self._terms = frozenset(SCENARIO.about(scenario))

    @cached_property
    def _own(self) -> Collection[str]:
        index, terms = self.index, self._terms
        extra = (ref for ref, scenarios in index.brought_to_some if scenarios <= terms)
        return index.reached((self.scenario.ref, *extra), terms, index.common)

    def has(self, ref: str) -> bool:
        return ref == self.scenario.ref or ref in self.index.common or ref in self._own

    @cached_property
    def _verbs(self) -> Mapping[type, list[object]]:
        found = defaultdict(list)
        own = (part for ref in self._own for part in self.index.outline(ref).verbs)
        for part in (*own, *self.index.common_verbs):
            if part.scenarios <= self._terms:
                found[type(part.value)].append(part.value)
        return found

    def verbs(self, sort: type[V]) -> list[V]:
        return [verb for verb in self._verbs.get(sort, ()) if isinstance(verb, sort)]

    @cached_property
    def awards(self) -> Sequence[Award]:
        """Return the awards that it lists."""
        listed = (self.index.entries.get(AWARDS.ref(each)) for each in self.scenario.awards)
        return [each for each in listed if isinstance(each, Award)]

    def most_markers(self, kind: MarkerKind) -> float:
        """At a table that is never simulated, players may set out the loot that an award reads."""
        is_by_hand = self.scenario.tabletop_only and any(a.loot == kind.id for a in self.awards)
        if is_by_hand or not self.index.is_only_data(kind):
            return LARGEST_NUMBER
        verbs = [verb for verb in self.verbs(battle_effects.PlaceMarkers) if verb.place == kind.id]
        return min(sum(map(self._most_placed, verbs)), 1 if kind.unique else LARGEST_NUMBER)

    def _most_placed(self, verb: battle_effects.PlaceMarkers) -> float:
        is_for_each = verb.carried_by or (verb.buildings and "number" not in verb.model_fields_set)
        if is_for_each or verb.to or not any(verb is each for each in self.scenario.markers):
            return LARGEST_NUMBER
        return max(0, min(span_of(verb.number.expression).most, MOST_AT_ONCE))

    def may_be_carried(self, kind: MarkerKind) -> bool:
        places = self.verbs(battle_effects.PlaceMarkers)
        is_handed_out = any(verb.place == kind.id and verb.carried_by for verb in places)
        return bool(kind.carried or is_handed_out) or not self.index.is_only_data(kind)

    def most_summoned(self, word: str = "") -> float:
        """Return how many neutral or lent models can fall: of any sort, or of that type or race."""
        verbs = [
            v for v in self.verbs(battle_effects.Summon) if not word or word in self._words_for(v)
        ]
        if verbs and battle_effects.Revive in self._verbs:
            return LARGEST_NUMBER
        return sum(map(self._most_brought, verbs))

    def _words_for(self, verb: battle_effects.Summon) -> set[str]:
        kind = self.index.entries.get(WARRIOR.ref(verb.summon))
        if not isinstance(kind, WarriorType):
            return {verb.summon}
        races = self.index.named("race", kind.race or "")
        return {word for each in (kind, *races) for word in (each.id, *each.tags)}

    def _most_brought(self, verb: battle_effects.Summon) -> float:
        is_for_each = verb.to or verb.side not in ("", battle_effects.NEUTRAL_SIDE)
        if is_for_each or not any(verb is each for each in self.scenario.models):
            return LARGEST_NUMBER
        return max(0, span_of(verb.number.expression).most)

    def may_be_noted(self, fact: FactKind) -> bool:
        """Players are asked for whatever an award reads. That serves where the rules are theirs."""
        if fact.asked_of or not self.index.is_only_data(fact):
            return True
        if self._is_left_to_players and any(award.fact == fact.id for award in self.awards):
            return True
        reporting = (m for m in self.index.all(MarkerKind) if fact.id in m.reported_as.values())
        is_noted = any(verb.note == fact.id for verb in self.verbs(battle_effects.NoteFact))
        return is_noted or any(map(self.most_markers, reporting))

    @property
    def _is_left_to_players(self) -> bool:
        own = self.scenario
        is_stated = own.victory or own.exits or own.markers or own.models
        return bool(own.tabletop_only or own.left_to_players or not is_stated)

    def has_an_exit(self, role: str = "") -> bool:
        """Allies are counted as one, so with alliances any exit may serve a role."""
        is_for_anyone = not role or self.scenario.alliances
        return any(is_for_anyone or way.role in ("", role) for way in self.scenario.exits)

    @cached_property
    def _landscape(self) -> Landscape | None:
        found = self.index.entries.get(LANDSCAPE.ref(self.scenario.layout))
        return found if isinstance(found, Landscape) else None

    @property
    def _scenery(self) -> tuple[SceneryPiece, ...]:
        return (*self.scenario.scenery, *(self._landscape.scenery if self._landscape else ()))

    @property
    def has_buildings(self) -> bool:
        is_built = self._landscape is None or any(piece.building for piece in self._scenery)
        return is_built or bool(self.scenario.tabletop_only)

    def has_terrain(self, terrain: str) -> bool:
        """A setting that builds its own boards may lay any terrain of its pack's."""
        index, own = self.index, self.scenario
        laid = (index.entries.get(TERRAIN.ref(piece.terrain or "")) for piece in self._scenery)
        found = {
            t for each in laid if isinstance(each, Terrain) for t in (each.id, each.crossed_by)
        }
        settings = [each for each in index.all(BattleSetting) if own.suits(each.id)]
        if own.tabletop_only or terrain in (*found, *(each.rubble for each in settings)):
            return True
        builders = (each for each in settings if each.boards and not own.has_own_board)
        packs = {index.rule_of(each).partition(".")[0] for each in builders}
        kinds = index.named(TERRAIN.id, terrain)
        return any(index.rule_of(kind).partition(".")[0] in packs for kind in kinds)
