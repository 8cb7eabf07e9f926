"""The numbers that an amount or a comparison may name in a battle."""

from collections.abc import Sequence

from wyrdhouse.battle.actions import ACTION, Tag, usual_action
from wyrdhouse.battle.distances import reach
from wyrdhouse.battle.escapes import counted_models, has_escaped, is_in_play
from wyrdhouse.battle.facts import ABOUT, subject_matter
from wyrdhouse.battle.facts import FACT as FACT_KIND
from wyrdhouse.battle.game import Game, Standpoint
from wyrdhouse.battle.loot.holding import count_markers
from wyrdhouse.battle.markers import MARKER, MarkerCount
from wyrdhouse.battle.morale import losses
from wyrdhouse.battle.movement import LAST_MOVE
from wyrdhouse.battle.muster import band_of
from wyrdhouse.battle.neutrals import LEASH, WAKING_RANGE, inches_of
from wyrdhouse.battle.pools import POOL, points_left
from wyrdhouse.battle.report import OPPONENT, OUT_OF_ACTION
from wyrdhouse.battle.underdogs import yardstick
from wyrdhouse.combat.formulas import FormulaInputs
from wyrdhouse.combat.number_charts import TO_SHOOT
from wyrdhouse.combat.stats import RIDES
from wyrdhouse.rules import Facts, Stat
from wyrdhouse.rules.number_facts import as_facts
from wyrdhouse.rules.vocabulary import FactSource, Quantity
from wyrdhouse.warband import quantities
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.terms import WARBAND
from wyrdhouse.warband.traits import Spell

STAT = "stat"
"""`stat.parry` is the value of that stat, for him or for his warband."""
FACT = "fact"
"""`fact.alarm` is how often that has been noted, of him or his group, or of his warband."""
BATTLE = "battle"
"""`battle.escaped` adds up that number of every warband."""
FELLED = "felled"
"""`felled.zombie` counts the neutral or lent models of that type whom he has felled."""
ROSTER = "roster"
"""`roster.Ld` is his Leadership as the roster has it, whatever has changed it in this battle."""
MOUNT = "mount"
"""`mount.Ld` is the Leadership of the animal that he rides, or has dismounted from."""
HELD = "held"
"""`held.spell.zzap` is how often his roster gives him that trait, or that item."""
_OF_MARKERS = frozenset(MarkerCount)


def _rating(game: Game, side: str) -> int:
    return rating(band_of(game.rules, game.sides[side].roster)).value


def _strongest_opponent(of: Standpoint) -> str:
    others = (side for side in of.game.sides if side not in of.game.progress.camp(of.side))
    return max(others, key=lambda side: _rating(of.game, side), default=of.side)


def _rating_gap(of: Standpoint) -> int:
    game, camp = of.game, of.game.progress.camp(of.side)
    ratings = [_rating(game, side) for side in game.sides if side not in camp]
    return yardstick(game.rules, ratings) - _rating(game, of.side) if ratings else 0


def _kills(of: Standpoint) -> int:
    fallen = (f for f in of.game.progress.facts if f.kind == OUT_OF_ACTION and f.amount)
    culprits = [f.by for f in fallen if f.by and f.by.warband == of.side != f.who.warband]
    return sum(not of.model or by == of.model.who for by in culprits)


def _felled(of: Standpoint, word: str) -> int:
    rules, who = of.game.rules, of.model.who if of.model else None
    kind = rules.get(FACT_KIND, OUT_OF_ACTION).converse
    facts = (f for f in of.game.progress.facts if f.kind == kind and f.who.warband == of.side)
    his = (fact for fact in facts if not of.model or fact.who == who)
    return sum(f.amount for f in his if ABOUT.of(word) in subject_matter(rules, f.about))


def _to_shoot(of: Standpoint) -> int:
    if of.model is None:
        return 0
    inputs = FormulaInputs(of.model.characteristic, of.model.characteristic)
    return of.model.fighter.charts.to_shoot.read(inputs, TO_SHOOT)


def _charge_range(of: Standpoint) -> float:
    kind = of.game.rules.find(ACTION, usual_action(of.game.rules, Tag.CHARGE))
    return reach(of.game, of.model, kind) if of.model and kind else 0


def _spells(of: Standpoint) -> int:
    traits = of.model.fighter.person.traits if of.model else ()
    return len({each.ref for each in traits if isinstance(each, Spell)})


def _models(of: Standpoint) -> int:
    return 1 if of.model else sum(map(is_in_play, of.game.models.members(of.side)))


def _of_his_mount(of: Standpoint, name: str) -> int:
    rules, characteristic = of.game.rules, quantities.CHARACTERISTIC_NAMES.get(name)
    traits = of.model.fighter.person.traits if of.model else ()
    items = (each for each in traits if isinstance(each, Item))
    ridden = (
        each.profile for each in items if rules.trait_set([each.ref], alone=True).parts(RIDES)
    )
    profile = next(filter(None, ridden), None)
    return profile.of(characteristic) if profile and characteristic else 0


def _held(of: Standpoint, ref: str) -> int:
    if of.model is None:
        return sum(held.ref == ref for held in of.game.bands[of.side].roster.traits)
    warrior = of.model.fighter.sheet.warrior
    pieces = sum(ref in gear.refs for gear in warrior.equipment)
    return pieces + sum(held.ref == ref for held in warrior.traits)


def _noted(of: Standpoint, kind: str) -> int:
    """A fact of his warband as a whole is his too."""
    facts = (f for f in of.game.progress.facts if f.kind == kind and f.who.warband == of.side)
    return sum(f.amount for f in facts if not (of.model and f.who.warrior) or f.who == of.model.who)


OF_A_BATTLE: tuple[Quantity[Standpoint], ...] = (
    Quantity("turn", "The number of the turn", lambda of: of.game.progress.turn),
    Quantity(
        "wounds", "The Wounds that he has left", lambda of: of.model.state.wounds if of.model else 0
    ),
    Quantity("warbands", "The warbands that began the battle", lambda of: len(of.game.sides)),
    Quantity("models", "The models of a group or a warband", _models),
    Quantity(
        "inches-moved",
        "The length of his last move or charge, rounded up. At a real table, use `ask`",
        lambda of: LAST_MOVE.get(of.model) if of.model else 0,
    ),
    Quantity(LEASH.id, "The inches of his leash", lambda of: inches_of(of.model, LEASH)),
    Quantity(
        WAKING_RANGE.id,
        "The inches within which an enemy wakes him",
        lambda of: inches_of(of.model, WAKING_RANGE),
    ),
    Quantity("spells", "The spells and prayers that he knows", _spells),
    Quantity("charge-range", "The inches that his charge is sure to cover", _charge_range),
    Quantity("shot-need", "The score that his BS needs to hit, before any modifier", _to_shoot),
    Quantity("kills", "The enemies whom he, or his group, has put out of action", _kills),
    Quantity(
        "losses",
        "The models that his warband has lost, as Rout tests count them",
        lambda of: losses(of.game, of.side).lost,
    ),
    Quantity(
        "losses-to-break",
        "The losses at which his warband must take Rout tests",
        lambda of: losses(of.game, of.side).break_point,
    ),
    Quantity(
        "started",
        "The models with which his warband began the battle",
        lambda of: len(counted_models(of.game, of.side)),
    ),
    Quantity(
        "escaped",
        "The models of his warband that have left by the scenario's exits",
        lambda of: sum(has_escaped(of.game, each) for each in counted_models(of.game, of.side)),
    ),
    Quantity(
        "remaining",
        "Those with which his warband began who are on the table, or yet to come on",
        lambda of: sum(map(is_in_play, counted_models(of.game, of.side))),
    ),
    Quantity("rating-gap", "The highest opposing rating, less his warband's", _rating_gap),
)
_BY_PREFIX = {FACT: _noted, FELLED: _felled, MOUNT: _of_his_mount, HELD: _held}
_BY_ID = {each.id: each for each in OF_A_BATTLE}


def number_of(of: Standpoint, name: str) -> float:
    """Return a named number, or 0. A model has his warband's numbers too."""
    (game, side, model), (kind, _, rest) = of, name.partition(".")
    if name in _BY_ID:
        return _BY_ID[name].read(of)
    if kind == OPPONENT.id:
        return number_of(Standpoint(game, _strongest_opponent(of)), rest)
    if kind == WARBAND.id and rest:
        return number_of(Standpoint(game, side), rest)
    if kind == BATTLE:
        return sum(number_of(Standpoint(game, each), rest) for each in game.sides)
    if kind in _BY_PREFIX:
        return _BY_PREFIX[kind](of, rest)
    if kind == POOL.id:
        return points_left(game, side, pool, model) if (pool := game.rules.find(POOL, rest)) else 0
    if kind in _OF_MARKERS and (marker := game.rules.find(MARKER, rest)):
        return count_markers(of, MarkerCount(kind), marker)
    if kind == STAT:
        stat = Stat(rest, "")
        return (model.tally(stat) if model else game.bands.tally(side, stat)).exact
    if kind == ROSTER:
        name = rest
    elif model and name in quantities.CHARACTERISTIC_NAMES:
        return model.characteristic(quantities.CHARACTERISTIC_NAMES[name])
    # His fighter's sheet may be one of an older roster, with other gold.
    band = game.bands[model.warband if model else side]
    if model and not model.guest and band.roster.find(model.warrior):
        return quantities.number_of(band.sheet(model.warrior), name)
    return quantities.number_of(band, name)


_OF_A_MODEL = ("kills", FACT)
_CHANGING = (*_OF_A_MODEL, "turn", "losses", "started", "escaped", "remaining", "warbands")
"""Modifiers and conditions read these as they change. They read most others from the roster."""


def _is_among(words: Sequence[str], number: str) -> bool:
    return number.partition(".")[0] in words


def _changing_numbers(of: Standpoint) -> Facts:
    """Return a side's numbers, or those in which a model differs from his side."""
    words = _OF_A_MODEL if of.model else _CHANGING
    named = {
        n for each in of.game.rules_with_numbers() for n in each.numbers if _is_among(words, n)
    }
    if of.model:
        return as_facts({name: number_of(of, name) for name in named})
    own = {name: number_of(of, name) for name in (*named, *map(OPPONENT.of, named))}
    return as_facts(own | {WARBAND.of(name): own[name] for name in named})


CHANGING_NUMBERS = FactSource(
    Standpoint, lambda each: _is_among(_CHANGING, each.word), _changing_numbers
)
