"""Showing a trait of a scenario, a chapter or a supplement, without playing until its moment comes.

Such a trait waits for one scenario, role, enemy or row of a table, which a random battle would
seldom reach. So its modifiers are read where their conditions hold, and its events and castings are
staged.
"""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import yaml

import wyrdhouse.packs.core
from tests.support.battles import staged
from tests.support.rules import ruleset
from tests.support.scenario_games import MEN
from tests.support.scenes import Catalogue, scene, wanted_by
from tests.support.warbands import warband
from tests.support.witnesses import disable
from wyrdhouse.battle.auras import Aura
from wyrdhouse.battle.game import TRAIT_ENDS
from wyrdhouse.battle.language.events import stage
from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.progress import Seat
from wyrdhouse.battle.real import RealTable
from wyrdhouse.battle.report import NEUTRAL, BattleReport, SideReport
from wyrdhouse.battle.scenarios import SCENARIOS, Scenario
from wyrdhouse.battle.turns import advance
from wyrdhouse.campaign.language.events import Occurrence
from wyrdhouse.campaign.step_context import StepContext, StepInputs
from wyrdhouse.dice import RandomPlayer, Seeded
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.magic.scope import work
from wyrdhouse.packs.core.magic.spell_cast import SpellCast
from wyrdhouse.rules import Tally
from wyrdhouse.rules.language.scope import OTHERS, Memory
from wyrdhouse.rules.number_facts import as_facts, count_name
from wyrdhouse.rules.targets import Target
from wyrdhouse.warband.lists import WarriorType
from wyrdhouse.warband.recruiting import new_recruit

GAMES = 3
"""So many are opened on each kind of table."""
STAGINGS = 12
"""How often a reaction is staged in one game, for the sake of one that waits for a rare throw."""
SEASONS = 30
"""How often an event between battles is staged, each time with new dice."""
READINGS = 30
"""How often numbers are drawn for a modifier, for the sake of one that compares them."""
_BASES = (0, 4)
"""What a stat may be before any modifier: nothing, or about as much as a characteristic."""
_UNLIMITED = {"sight": (100,)}
_FACE_TO_FACE = {f"{s}{n}": (18 + 2 * n, y) for s, y in (("a", 20), ("b", 25)) for n in range(1, 5)}


@cache
def rules_under(folder):
    """The ids of the rules that are written in a folder of core's."""
    files = sorted(Path(wyrdhouse.packs.core.__file__).with_name(folder).rglob("*.yaml"))
    texts = (yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in files)
    return tuple(f"core.{rule}" for text in texts for rule in text["rules"])


@cache
def rehearsed_rules():
    supplements = filter(ruleset().is_supplement, ruleset().compiled["rules"])
    return frozenset((*rules_under("scenarios"), *rules_under("optional"), *supplements))


def gifts_of(trait):
    """The refs of the traits that others hold because of it."""
    if isinstance(trait, Aura) and "never" not in trait.works.required | trait.affects.required:
        return (*trait.grants, trait.gives)
    return (*trait.grants, *getattr(trait, "members_have", ()))


def _facts_for(part, random):
    operands = (*part.when.operands(), *(part.formula.operands() if part.formula else ()))
    names = (count_name(each) if isinstance(each, Target) else each for each in operands)
    numbers = {name: random.randrange(7) for name in names if isinstance(name, str)}
    return wanted_by(part.when, random) | as_facts(numbers)


def changes_a_stat(trait):
    """Whether a stat comes out differently with it. The review finds conditions that never hold."""
    random, modifiers = Random(0), list(trait.all_modifiers())
    for stat, part, _ in modifiers * READINGS:
        parts = [each for name, each, _ in modifiers if name == stat]
        facts = _facts_for(part, random)
        if any(Tally.of(parts, facts, base).exact != base for base in _UNLIMITED.get(stat, _BASES)):
            return True
    return False


def _conditions_in(plain, key=""):
    """The texts of an entry in which a term may stand."""
    if isinstance(plain, dict):
        for name, inner in plain.items():
            yield from _conditions_in(inner, name)
    elif isinstance(plain, list):
        for inner in plain:
            yield from _conditions_in(inner, key)
    elif isinstance(plain, str) and key not in ("summary", "rulings", "left_to_players"):
        yield plain


def _words_asked(rules):
    texts = " ".join(_conditions_in(rules.compiled["entries"]))
    return frozenset(re.findall(r"\b(?:has|is|gave|trait|stash|held\.condition)\.([\w-]+)", texts))


def is_asked_about(rules, trait):
    """Whether some condition asks who holds it. That is all that a flag is for."""
    return not rules.derived(_words_asked).isdisjoint((trait.id, *trait.tags))


def _home_of(rules, trait):
    """The scenario that it is, or that is written beside it."""
    rule = rules.source(trait.ref)
    beside = (each for each in rules.all(SCENARIOS) if rules.source(each.ref) == rule)
    return trait if isinstance(trait, Scenario) else next(beside, rules.get(SCENARIOS, "skirmish"))


def _opened(rules, scenario, seed):
    """A game on a real table, where any answer may be given, with its roles dealt."""
    count = 3 if seed % 2 and scenario.warbands.allows(3) else scenario.warbands[0]
    rosters = [warband("reikland", *MEN, rules=rules).roster] * count
    progress = new_battle(rules, rosters, scenario.id, next(iter(scenario.settings), "street"))
    dice = Seeded(seed)
    seats = [Seat(dice, RandomPlayer(seed))] * len(rosters)
    game = RealTable(rules, progress, seats, dice, watched=True)
    while not (progress.turn or progress.closed):
        advance(game)
    return game


def _games(rules, trait):
    """Its own scenario comes first. A charge or a howl may need a table that measures."""
    yield from (_opened(rules, _home_of(rules, trait), seed) for seed in range(GAMES))
    band = warband("reikland", *MEN, rules=rules)
    for seed in range(GAMES):
        game = staged(band, band, dice=Seeded(seed), player=RandomPlayer(seed), **_FACE_TO_FACE)
        if seed:
            game.models.engage(game.models["a1"], game.models["b1"])
        yield game


def _holders(game, trait):
    """Those who hold it already, or else a newcomer of its type, or else all, who are given it."""
    if found := [each for each in game.models.values() if trait in each.fighter.person.traits]:
        return found
    if isinstance(trait, WarriorType):
        recruit = new_recruit(game.bands[NEUTRAL], trait, name=trait.name)
        model = game.bands.recruit(NEUTRAL, recruit, trait.name, guest=True)
        game.models.set_presence(model, Presence.PRESENT)
        return [model]
    given = list(game.models.present)
    for model in given[::2]:
        game.give(model, trait.ref, source=given[-1])
    return given[::2]


def _seen(game):
    models = [(m.state, m.timed, m.presence, m.side, [*m.lacks]) for m in game.models.values()]
    progress = game.progress
    return len(game.log.entries), models, len(progress.facts), repr(progress.markers)


def _acts(game, trait, reaction, model, random):
    """Stage it once, with whatever its condition asks for declared true of the two of them."""
    other = random.choice([each for each in game.models.values() if each.side != model.side])
    wanted = wanted_by(reaction.when, random)
    game.progress.turn = random.randint(1, 8)
    game.progress.active = (random.choice((model, other)).side,)
    states = [(each, each.state) for each in (model, other)]
    for term in wanted:
        whose, _, rest = term.partition(".")
        marked, mark = (other, rest) if whose in OTHERS else (model, term)
        marked.state = marked.state.marked(mark)
    if random.random() < 0.5:
        model.state = model.state._replace(wounds=1)
    presence = model.presence
    if reaction.event == TRAIT_ENDS.id and random.random() < 0.5:  # It may have kept him away.
        game.models.set_presence(model, Presence.WAITING)
    before = _seen(game)
    stage(game, trait, reaction, model, other, wanted)
    has_acted = _seen(game) != before
    for each, state in states:
        each.state = state
    game.models.set_presence(model, presence)
    return has_acted


def _reacts_in_battle(rules, trait):
    reactions = [each for each in trait.reacts if rules.event(each.event).in_battle]
    random = Random(0)
    for game in _games(rules, trait) if reactions else ():
        holders = _holders(game, trait)
        for reaction in reactions * STAGINGS:
            if _acts(game, trait, reaction, random.choice(holders), random):
                return True
    return False


def _comes_between_battles(rules, event, cast, terms):
    """Whether the event still goes ahead for the holder, and what it leaves of his warband."""
    rosters = {"a": cast.own, "b": cast.enemy}
    sides = [SideReport(warband=i, result="drew", rating=1, roster=r) for i, r in rosters.items()]
    report = BattleReport(scenario=cast.scenario, setting=cast.setting, sides=tuple(sides))
    inputs = StepInputs(rules, "a", rosters, 1, report)
    context = StepContext(inputs, Seeded(cast.seed), RandomPlayer(cast.seed))
    memory = Memory(dict.fromkeys(event.numbers, 1))
    return Occurrence(context, event, memory, terms).comes_to("w1"), context.roster


def _reacts_between_battles(rules, trait):
    reactions = [each for each in trait.reacts if not rules.event(each.event).in_battle]
    both = (rules, disable(rules, trait)) if reactions else ()
    for seed, reaction in enumerate(reactions * SEASONS):
        event, wanted = rules.event(reaction.event), wanted_by(reaction.when, Random(seed))
        cast = scene(rules.derived(Catalogue), [trait], wanted, seed)
        with suppress(InputError):  # A verb that changes an injury roll needs a real one.
            on, off = (_comes_between_battles(each, event, cast, wanted) for each in both)
            if on != off:
                return True
    return False


def is_cast_visibly(rules, spell):
    """Whether a spell, once cast at a friend or an enemy, does anything to somebody."""
    for game in _games(rules, spell):
        caster, *others = game.models.present
        for target in others:
            before = _seen(game)[1:]
            work(SpellCast(game, caster, spell, target if spell.target else None))
            if _seen(game)[1:] != before:
                return True
    return False


def reacts_visibly(rules, trait):
    """Whether one of its reactions tells the players something, or changes a battle or a roster."""
    return _reacts_in_battle(rules, trait) or _reacts_between_battles(rules, trait)
