"""A battle and the exact odds both run these tests, so they import nothing of `battle`."""

from collections.abc import Callable, Iterator

from wyrdhouse.combat import EffectiveStats, Fighter, State, stats
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.terms import AFRAID, STUPEFIED
from wyrdhouse.combat.turn import CHARGED_IN_ODDS, STEP_IN_ODDS, Participant, StepRule
from wyrdhouse.rules import Flag, Step
from wyrdhouse.rules.caches import per_ruleset

STUPID = Flag("stupid", "He tests for stupidity at the start of his turns")


def fears(who: Fighter, state: State, enemy: Fighter, enemy_state: State) -> bool:
    return _fears(who.in_action(state), enemy.in_action(enemy_state))


@per_ruleset(256)
def _fears(own: EffectiveStats, enemy: EffectiveStats) -> bool:
    facts = against(own, enemy)
    if own.ignores_psychology() or own.value(stats.IGNORES_FEAR, facts):
        return False
    is_fearsome = enemy.value(stats.CAUSES_FEAR, against(enemy, own))
    return bool(own.value(stats.FEARS, facts) or (is_fearsome and not own.value(stats.CAUSES_FEAR)))


def take_fear_test(warrior: Participant, enemy: Participant) -> None:
    """Test a warrior who meets an enemy whom he fears. One failure is enough for a round."""
    may_test = warrior.steady and AFRAID.id not in warrior.state.marks
    must_test = may_test and fears(warrior.fighter, warrior.state, enemy.fighter, enemy.state)
    if must_test and not warrior.passes("fear", enemy):
        warrior.state = warrior.state.marked(AFRAID.id)


def take_stupidity_test(
    warrior: Participant,
    has_enemy_in_range: Callable[[], bool] = lambda: True,
    is_minded: Callable[[], bool] = lambda: False,
) -> None:
    """Test a stupid warrior. By default he is in close combat, with no handler near him."""
    if STUPEFIED.id in warrior.state.marks:
        warrior.state = warrior.state.unmarked(STUPEFIED.id)
    own = warrior.fighter.effective(warrior.state)
    if not (warrior.steady and own.value(STUPID)) or own.ignores_psychology(has_enemy_in_range):
        return
    if not (is_minded() or warrior.passes("stupidity")):
        warrior.state = warrior.state.marked(STUPEFIED.id)


@CHARGED_IN_ODDS.handler
def fear_in_odds(charge: tuple[Participant, Participant]) -> None:
    take_fear_test(*charge)


@STEP_IN_ODDS.handler_at(10)
def stupidity_in_odds(asked: tuple[Step, Fighter]) -> Iterator[StepRule]:
    step, who = asked
    if "stupidity" in step.tags and who.effective(who.fresh).reader().has(STUPID):
        yield take_stupidity_test
