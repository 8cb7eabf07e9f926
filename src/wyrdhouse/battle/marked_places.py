"""The zones and the terrain that a game keeps track of, since some rule in play asks about them.

A simulation marks each model who is in one, and at a real table the players mark his tile.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.report import SCENARIO, SETTING
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS, circumstances
from wyrdhouse.battle.scenarios.zones import IN, ZONE, NamedZone
from wyrdhouse.battle.terms import ENTERING, ON
from wyrdhouse.battle.terrain import TERRAIN, Terrain
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import Fighter
from wyrdhouse.rules import Entry, Modifier, Ruleset, Trait
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.language.reactions import Reaction
from wyrdhouse.rules.language.verb import BattleClause, Verb
from wyrdhouse.rules.review.parts import parts_of
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.rules.targets import Target
from wyrdhouse.rules.tree import Plain
from wyrdhouse.rules.when import Predicate

NamedPlace: TypeAlias = NamedZone | Terrain

ENTERS_EVENT = "enters"
IS_ON_TILES = Variable("on-tiles/{}", 0, "Players have begun to mark who is in a zone")

_A_PLACE = re.compile(rf"(?<![\w-])({IN.id}|{ON.id}|{ENTERING.id})\.([\w-]+)")
_OF_A_SCENE = (SCENARIO.of(""), SETTING.of(""))
_SCENES = (SCENARIOS.ref(""), SETTINGS.ref(""))
_searched: dict[str, tuple[Plain, bool]] = {}
"""The latest form of each of the game's own entries is searched once, for all the rulesets."""


def marks_of(place: NamedPlace) -> set[str]:
    """Return the terms that are true of one who is there."""
    return (IN if isinstance(place, NamedZone) else ON).about(place)


def marked_places(game: Game) -> tuple[NamedPlace, ...]:
    """Return the scenario's own, and those that are named by a trait that anybody holds."""
    progress, fighters = game.progress, frozenset([each.fighter for each in game.models.values()])
    return _among(game.rules, progress.scenario, progress.setting, fighters)


@per_ruleset(8)
def _among(
    rules: Ruleset, scenario_id: str, setting_id: str, fighters: frozenset[Fighter]
) -> tuple[NamedPlace, ...]:
    """Every step of a battle asks, and the fighters seldom change from one to the next."""
    always, by_trait = _of_a_scene(rules, scenario_id, setting_id)
    refs = {ref for who in fighters for ref in _naming_traits(who)} if by_trait else ()
    named = (place for ref in sorted(refs) for place in by_trait.get(ref, ()))
    return tuple(dict.fromkeys((*always, *named)))


class _PlaceMention(NamedTuple):
    place: NamedPlace
    scene: frozenset[str]
    """It counts only where these terms of the scenario and the setting are true."""


@per_ruleset(64)
def _of_a_scene(
    rules: Ruleset, scenario_id: str, setting_id: str
) -> tuple[tuple[NamedPlace, ...], Mapping[str, list[NamedPlace]]]:
    """Return the places that always count there, and by a trait's ref, those of its holders."""
    always, by_trait = list[NamedPlace](), dict[str, list[NamedPlace]]()
    if scenario := rules.find(SCENARIOS, scenario_id):
        laid = (rules.get(TERRAIN, p.terrain) for p in scenario.all_scenery(rules) if p.terrain)
        always += (*(rules.get(ZONE, each) for each in scenario.zones), *(t for t in laid if t.do))
    facts = circumstances(rules, scenario_id, setting_id)
    own = SCENARIOS.ref(scenario_id), SETTINGS.ref(setting_id)
    scenario_rules = set(map(rules.source, filter(_is_a_scene, rules.compiled["entries"])))
    others_rules = scenario_rules.difference(map(rules.source, own))
    for entry, mentions in rules.derived(_mentions).items():
        places = [each.place for each in mentions if each.scene <= facts]
        if entry.ref in own or entry.kind_id == EVERYONE.id:
            always += places
        elif not isinstance(entry, Trait):
            always += places if rules.source(entry.ref) not in others_rules else ()
        elif places and not _is_a_scene(entry.ref):
            by_trait[entry.ref] = places
    return tuple(dict.fromkeys(always)), by_trait


def _is_a_scene(ref: str) -> bool:
    return ref.startswith(_SCENES)


@per_ruleset(512)
def _naming_traits(who: Fighter) -> list[str]:
    arms = (trait for each in who.carried if each.trait_set for trait in each.trait_set.traits)
    naming = who.rules.derived(_mentions)
    return [trait.ref for trait in (*who.person.traits, *arms) if trait in naming]


def _mentions(rules: Ruleset) -> dict[Entry, list[_PlaceMention]]:
    """An entry is typed only if its text may name a place, since to type them all is slow."""
    likely = (ref for ref in rules.compiled["entries"] if _may_name_a_place(rules, ref))
    found = {
        entry: list(_mentions_in(rules, entry, frozenset(), can_ask=False))
        for entry in filter(None, map(rules.entry, likely))
    }
    return {entry: mentions for entry, mentions in found.items() if mentions}


def _may_name_a_place(rules: Ruleset, ref: str) -> bool:
    plain, known = rules.compiled["entries"][ref], _searched.get(ref)
    if known is None or (known[0] is not plain and known[0] != plain):
        known = plain, bool(_A_PLACE.search(str(plain)))
        if not rules.house_rule(rules.source(ref)):
            _searched[ref] = known
    return known[1]


def _mentions_in(
    rules: Ruleset, value: object, scene: frozenset[str], *, can_ask: bool
) -> Iterator[_PlaceMention]:
    """Verbs can ask the players who is in a zone, and so need no mark for that."""
    if isinstance(value, Reaction):
        can_ask = value.event != ENTERS_EVENT
    elif isinstance(value, Verb | BattleClause):
        can_ask = True
    is_conditional = isinstance(value, Modifier | Reaction)
    gate = getattr(value, "when" if is_conditional else "open_to", None)
    if isinstance(gate, Predicate):
        scene |= {term for term in gate.required if term.startswith(_OF_A_SCENE)}
    inner: list[object] = [each for _, each in parts_of(value)]
    if isinstance(value, Predicate):
        places = (each for term in value.terms() for each in _named(rules, term, can_ask))
        yield from (_PlaceMention(place, scene) for place in places)
    if isinstance(value, Predicate | Formula):
        inner += value.operands()
    elif isinstance(value, Target) and value.who:
        inner.append(Predicate.parse(value.who))
    for each in inner:
        yield from _mentions_in(rules, each, scene, can_ask=can_ask)


def _named(rules: Ruleset, term: str, can_ask: bool) -> list[NamedPlace]:
    if not (match := _A_PLACE.search(term)):
        return []
    is_asked = can_ask and match[1] == IN.id and not match.start()
    zones = () if is_asked or match[1] == ON.id else rules.all(ZONE)
    terrains = (each for each in rules.all(TERRAIN) if each.on_tiles and match[1] != IN.id)
    places: list[NamedPlace] = [*zones, *terrains]
    return [each for each in places if match[2] in (each.id, *each.tags)]
