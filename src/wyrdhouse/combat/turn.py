"""What a fight needs to know of the turn sequence: the tags on it and on its steps."""

from enum import StrEnum

from wyrdhouse.rules import SEQUENCE, Ruleset

TURN = "turn"


class Phase(StrEnum):
    RECOVERY = "recovery"
    STUPIDITY = "stupidity"
    FIGHT = "fight"


def is_shared(rules: Ruleset) -> bool:
    """Whether each step is for both sides at once, rather than for one player's turn."""
    return "shared" in rules.get(SEQUENCE, TURN).tags


def phases(rules: Ruleset) -> tuple[Phase, ...]:
    """The steps of a turn that act on warriors locked in combat, in order."""
    return tuple(phase for step in rules.steps(TURN) for phase in Phase if phase in step.tags)
