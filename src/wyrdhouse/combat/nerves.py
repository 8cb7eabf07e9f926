"""Fear and stupidity, as far as they need no positions."""

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.checks import take_test
from wyrdhouse.combat.fighter import EffectiveStats, Fighter
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.state import State
from wyrdhouse.dice import Dice
from wyrdhouse.rules.caches import per_ruleset


def fears(who: Fighter, state: State, enemy: Fighter, enemy_state: State) -> bool:
    return _fears(who.in_action(state), enemy.in_action(enemy_state))


@per_ruleset(256)
def _fears(own: EffectiveStats, enemy: EffectiveStats) -> bool:
    facts = against(own, enemy)
    if own.frenzied or own.value(stats.IGNORES_PSYCHOLOGY) or own.value(stats.IGNORES_FEAR, facts):
        return False
    is_fearsome = enemy.value(stats.CAUSES_FEAR, against(enemy, own))
    return bool(own.value(stats.FEARS, facts) or (is_fearsome and not own.value(stats.CAUSES_FEAR)))


def face_charge(
    dice: Dice,
    who: Fighter,
    state: State,
    charger: Fighter,
    charger_state: State,
    leadership: int | None = None,
) -> State:
    """He is charged. If he fears the charger he tests, and on a failure is `afraid`."""
    state = state.marked(terms.CHARGED.id)
    if terms.AFRAID.id in state.marks or not state.standing:
        return state
    if not fears(who, state, charger, charger_state):
        return state
    passed, state, _ = take_test(dice, who, state, "fear", leadership)
    return state if passed else state.marked(terms.AFRAID.id)


def _is_stupid(who: Fighter, state: State) -> bool:
    own = who.in_action(state)
    return bool(own.value(stats.STUPID)) and not (
        own.frenzied or own.value(stats.IGNORES_PSYCHOLOGY)
    )


def check_stupidity(dice: Dice, who: Fighter, state: State, leadership: int | None = None) -> State:
    """At the start of his turn. A failure leaves him `stupefied` until his next test."""
    if terms.STUPEFIED.id in state.marks:
        state = state.unmarked(terms.STUPEFIED.id)
    if state.out or not _is_stupid(who, state):
        return state
    passed, state, _ = take_test(dice, who, state, "stupidity", leadership)
    return state if passed else state.marked(terms.STUPEFIED.id)
