"""A battle and the exact odds both run this recovery, so it imports nothing of `battle`."""

from collections.abc import Iterator

from wyrdhouse.combat import OUT_OF_ACTION, STANDING, Fighter
from wyrdhouse.combat.terms import STOOD_UP
from wyrdhouse.combat.turn import STEP_IN_ODDS, Participant, StepRule
from wyrdhouse.rules import Flag, Stat, Step

TESTS_TO_STAND = Flag("tests-to-stand", "He stands up only if he passes an Initiative test")
RECOVERY_BAN = Stat("recovery-ban", "Inches within which enemies cannot recover while he stands")


def recover(warrior: Participant) -> None:
    """Bring a warrior who is down one step nearer to standing."""
    if warrior.state.stance in (STANDING, OUT_OF_ACTION) or _is_held_down(warrior):
        return
    stance = warrior.fighter.charts.eased(warrior.state.stance)
    if stance != STANDING:
        warrior.state = warrior.state._replace(stance=stance)
    elif _gets_up(warrior):
        warrior.state = warrior.state.marked(STOOD_UP.id)._replace(stance=stance)


def _is_held_down(warrior: Participant) -> bool:
    for enemy in warrior.enemies:
        own = enemy.fighter.effective(enemy.state)
        inches = own.value(RECOVERY_BAN)
        if inches and enemy.state.standing and warrior.is_within(inches, enemy):
            rules = [part.rule for part in own.tally(RECOVERY_BAN).parts]
            enemy.say("pinned", "{} keeps {} down.", warrior, rules)
            return True
    return False


def _gets_up(warrior: Participant) -> bool:
    own = warrior.fighter.effective(warrior.state)
    if not own.value(TESTS_TO_STAND):
        return True
    return warrior.passes("getting-up", rule=own.tally(TESTS_TO_STAND).parts[0].rule)


@STEP_IN_ODDS.handler
def recover_in_odds(asked: tuple[Step, Fighter]) -> Iterator[StepRule]:
    if "recovery" in asked[0].tags:
        yield recover
