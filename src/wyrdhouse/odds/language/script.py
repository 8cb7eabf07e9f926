"""A script puts the events of a fight in the order that the ruleset's own sequences give them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import TypeAlias

from wyrdhouse import combat
from wyrdhouse.combat import EngagedFighter, Fighter, State, Strike, terms
from wyrdhouse.combat.marks import reads_whose_turn
from wyrdhouse.combat.melee import fight_with_reactions
from wyrdhouse.combat.schedule import schedule
from wyrdhouse.combat.state import FOR_THE_BATTLE
from wyrdhouse.combat.turn import CHARGED_IN_ODDS, STEP_IN_ODDS, TURN, is_fight, is_shared
from wyrdhouse.dice import Dice
from wyrdhouse.odds.language import events
from wyrdhouse.odds.language.arena import EventDetails
from wyrdhouse.odds.language.bearing import OPENING, step_source
from wyrdhouse.odds.language.bout import Bout
from wyrdhouse.odds.language.position import Contender, Position
from wyrdhouse.odds.language.reacting import RuleArena
from wyrdhouse.rules import Step

Act: TypeAlias = Callable[[RuleArena], object]
"""An act is one part of a script. Equal positions are merged between acts."""

CHARGES = "charges"
SHOTS = "shots"
FIGHT = "fight"
"""Steps with these tags are those in which models charge, shoot and strike."""


def play(dice: Dice, bout: Bout, position: Position, script: Sequence[Act]) -> Position:
    """Run a script, until one side has nobody left."""
    return dice.fold(_act, position, [(bout, act) for act in script])


def _act(dice: Dice, position: Position, act: tuple[Bout, Act]) -> Position:
    arena = RuleArena(dice, act[0], position)
    arena.bout.work(1)
    if not all(map(arena.present, arena.bout.sides)):
        return position
    act[1](arena)
    return arena.position


def position_of(
    fighters: Iterable[Fighter], states: Iterable[State], gap: float | None
) -> Position:
    return Position(tuple(map(Contender, fighters, states)), gap=gap)


def sides_in_turn(bout: Bout) -> Sequence[tuple[int, ...]]:
    """Return the sides that act in each turn, until the first side's comes again."""
    return [(0, 1)] if is_shared(bout.rules) else [(0,), (1,)]


def before_the_first_turn(bout: Bout) -> Iterator[Act]:
    yield from _event(bout, events.MUSTERS, (0, 1))
    for step in bout.rules.steps(OPENING):
        yield from _verbs_of(bout, step, (0, 1))
    yield from _event(bout, events.BATTLE_BEGINS, (0, 1))


def first_turn_until(bout: Bout, tag: str, charge: Iterable[Act] = ()) -> Iterator[Act]:
    """Yield a battle's acts up to the first step with that tag, and any charge in its place.

    The first side has passed whatever test it needed to act.
    """
    yield from before_the_first_turn(bout)
    active, charge = sides_in_turn(bout)[0], iter(charge)
    yield partial(begin_turn, active)
    for step in takewhile(lambda step: tag not in step.tags, bout.rules.steps(TURN)):
        if CHARGES in step.tags:
            yield from charge
        if not is_fight(step):
            yield from acts_of(bout, step, active, tested=())
    yield from charge


def acts_of(
    bout: Bout, step: Step, active: tuple[int, ...], tested: tuple[int, ...]
) -> Iterator[Act]:
    """Yield what a step of the turn does. The packs' Python acts only on the sides `tested`."""
    if events.SHOOTING_BEGINS in step.tags:
        yield lambda arena: arena.expire(events.SHOOTING_BEGINS)
    for event in events.OF_A_STEP:
        if event in step.tags:
            yield from _event(bout, event, active)
    for side in tested if step.tags else ():
        yield from (partial(_run_step_rules, step, place) for place in bout.sides[side])
    if is_fight(step):
        yield from a_round(bout)
    yield from _verbs_of(bout, step, active)


def _event(bout: Bout, event: str, sides: tuple[int, ...]) -> Iterator[Act]:
    if event in bout.heard:
        places = [place for side in sides for place in bout.sides[side]]
        yield lambda arena: arena.fire_for_all(event, places)


def _verbs_of(bout: Bout, step: Step, sides: tuple[int, ...]) -> Iterator[Act]:
    if step.do and (source := step_source(bout.rules, step)) in bout.sources:
        yield lambda arena: arena.perform(source, sides)


def begin_turn(active: tuple[int, ...], arena: RuleArena) -> None:
    arena.active = active
    arena.expire(events.TURN_BEGINS)


def end_turn(arena: RuleArena) -> None:
    arena.expire(events.TURN_ENDS)
    for place, warrior in enumerate(arena.warriors):
        is_his = arena.bout.side_of(place) in arena.active
        state = combat.end_turn(warrior.state) if is_his else warrior.state
        used = tuple([each for each in warrior.used if each[0] != TURN])
        arena.warriors[place] = warrior._replace(state=state, used=used)


@dataclass
class _InArena:
    """This is a `combat.turn.Participant` to whose tests and changes of state rules react."""

    arena: RuleArena
    place: int

    @property
    def state(self) -> State:
        return self.arena.state(self.place)

    @state.setter
    def state(self, state: State) -> None:
        self.arena.become(self.place, state)

    @property
    def fighter(self) -> Fighter:
        return self.arena.fighter(self.place)

    @property
    def steady(self) -> bool:
        return self.state.standing

    @property
    def enemies(self) -> list["_InArena"]:
        return [_InArena(self.arena, each) for each in self.arena.bout.enemies_of(self.place)]

    def is_within(self, inches: float, other: "_InArena") -> bool:
        return True

    def passes(self, test_id: str, opponent: "_InArena | None" = None, rule: str = "") -> bool:
        return self.arena.passes(self.place, test_id, opponent.place if opponent else None)

    def say(self, kind: str, text: str, target: "_InArena", rules: Iterable[str]) -> None:
        """The odds keep no log."""


def _run_step_rules(step: Step, place: int, arena: RuleArena) -> None:
    for _, rule in STEP_IN_ODDS.fire(arena.effective(place), (step, arena.fighter(place))):
        rule(_InArena(arena, place))


def a_charge(bout: Bout, *, frightens: bool) -> Iterator[Act]:
    """Yield the first side's charge. If it `frightens`, the charged take the packs' tests."""
    chargers, charged = bout.sides
    for by in chargers:
        yield partial(_declare_charge, by, charged[0])
    yield _make_contact
    for by in chargers:
        for place in charged:
            yield partial(_reach, by, place, frightens)


def _declare_charge(by: int, place: int, arena: RuleArena) -> None:
    """The question is about a charge that is made, so a rule that stops one is named."""
    for event, he, other in (
        (events.DECLARES_CHARGE, by, place),
        (events.ABOUT_TO_BE_CHARGED, place, by),
    ):
        for source in arena.listening(event, he):
            if arena.react(source, he, EventDetails(other)):
                arena.bout.left_out.add(source.title)


def _make_contact(arena: RuleArena) -> None:
    arena.gap = 0
    for side, marks in zip(
        arena.bout.sides, (terms.CHARGER_MARKS, terms.CHARGED_MARKS), strict=True
    ):
        for place in side:
            arena.mark(place, *marks)


def _reach(by: int, place: int, frightens: bool, arena: RuleArena) -> None:
    if place == arena.bout.sides[1][0] and arena.state(by).standing:
        arena.fire(events.CHARGES, by, EventDetails(place))
    if len(arena.present([by, place])) < 2:
        return
    if frightens:
        pair = _InArena(arena, place), _InArena(arena, by)
        list(CHARGED_IN_ODDS.fire(arena.effective(place), pair))
    arena.fire(events.IS_CHARGED, place, EventDetails(by))


def a_round(bout: Bout) -> Iterator[Act]:
    if reads_whose_turn(bout.rules):
        yield _mark_own_turn
    yield from _event(bout, events.ROUND_BEGINS, (0, 1))
    yield _strike_in_order
    yield from _event(bout, events.ROUND_ENDS, (0, 1))
    yield _close_round


def _mark_own_turn(arena: RuleArena) -> None:
    for side in arena.active:
        for place in arena.bout.sides[side]:
            arena.mark(place, terms.OWN_TURN.id)


def _strike_in_order(arena: RuleArena) -> None:
    bout, position = arena.bout, arena.position
    places = range(len(position.warriors))
    engaged = tuple([EngagedFighter(arena.fighter(p), bout.enemies_of(p)) for p in places])
    if bout.heard.isdisjoint(events.OF_A_BLOW):
        after = arena.dice.step(combat.fight_round, engaged, position.states, False).states
        for place, state in enumerate(after):
            # The marks of the round last until the rules for its end have seen them.
            arena.set_state(place, state.marked(*position.states[place].marks & terms.ROUND_MARKS))
        return
    order = schedule(engaged, position.states)
    position = fight_with_reactions(arena.dice, order, position, _StrikeReaction(bout))
    arena.warriors = list(position.warriors)
    for place, weapon in order.used_up:
        arena.set_state(place, arena.state(place).without(weapon, FOR_THE_BATTLE))


@dataclass(frozen=True)
class _StrikeReaction:
    bout: Bout

    def __call__(self, dice: Dice, position: Position, strike: Strike) -> Position:
        arena = RuleArena(dice, self.bout, position)
        if arena.present([strike.on]):
            means = arena.in_melee(strike.by)
            arena.attacked(strike.on, strike.by, strike.harm, strike.hits, strike.parried, means)
        return arena.position


def _close_round(arena: RuleArena) -> None:
    for place, warrior in enumerate(arena.warriors):
        arena.set_state(place, combat.end_round(warrior.state))
    arena.expire(events.ROUND_ENDS)
