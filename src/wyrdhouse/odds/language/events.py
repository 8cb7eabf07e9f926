"""These events of a battle come in the odds too. They are only ids, so as to import no battle."""

MUSTERS = "musters"
BATTLE_BEGINS = "battle-begins"
RECOVERS = "recovers"
TURN_BEGINS = "turn-begins"
MUST_MOVE = "must-move"
SHOOTING_BEGINS = "shooting-begins"
TURN_ENDS = "turn-ends"
DECLARES_CHARGE = "declares-charge"
ABOUT_TO_BE_CHARGED = "about-to-be-charged"
CHARGES = "charges"
IS_CHARGED = "is-charged"
ROUND_BEGINS = "round-begins"
ROUND_ENDS = "round-ends"
ATTACKS = "attacks"
IS_ATTACKED = "is-attacked"
HITS = "hits"
PARRIES = "parries"
IS_HIT = "is-hit"
WOUNDS = "wounds"
WOUNDED = "wounded"
SCORES_CRITICAL = "scores-critical"
TAKES_CRITICAL = "takes-critical"
ABOUT_TO_BE_INJURED = "about-to-be-injured"
ABOUT_TO_FALL = "about-to-fall"
DOWNED = "downed"
FALLEN = "fallen"
FELLS = "fells"
FRIEND_FALLS = "friend-falls"
LEADER_FALLS = "leader-falls"
STANDS_UP = "stands-up"
PASSED_TEST = "passed-test"
FAILED_TEST = "failed-test"
TRAIT_BEGINS = "trait-begins"
TRAIT_ENDS = "trait-ends"
DECLARES_SHOT = "declares-shot"
ABOUT_TO_BE_SHOT = "about-to-be-shot"
SHOOTS = "shoots"
CASTS = "casts"
FAILS_TO_CAST = "fails-to-cast"
BEFORE_BATTLE = "before-battle"
"""The odds do not run a campaign's events, but what this one gives may last into the fight."""

OF_A_STEP = (RECOVERS, TURN_BEGINS, MUST_MOVE, SHOOTING_BEGINS, TURN_ENDS)
"""A step of the turn brings each of these that it has as a tag."""
CANCELLED = frozenset(
    {DECLARES_CHARGE, ABOUT_TO_BE_CHARGED, DECLARES_SHOT, ABOUT_TO_BE_SHOT}
    | {ABOUT_TO_BE_INJURED, ABOUT_TO_FALL}
)
"""A reaction may cancel one of these."""
OF_A_BLOW = frozenset(
    {ATTACKS, IS_ATTACKED, HITS, IS_HIT, WOUNDS, WOUNDED, SCORES_CRITICAL, TAKES_CRITICAL, PARRIES}
    | {ABOUT_TO_BE_INJURED, ABOUT_TO_FALL, DOWNED, FALLEN, FELLS, FRIEND_FALLS, LEADER_FALLS}
)
_OF_ANY_HARM = OF_A_BLOW | {STANDS_UP, PASSED_TEST, FAILED_TEST, TRAIT_BEGINS, TRAIT_ENDS}
_LEADING_UP = {BEFORE_BATTLE, MUSTERS, BATTLE_BEGINS, *OF_A_STEP} - {TURN_ENDS}

# These may come in each kind of question. One that is asked in mid-battle has nothing leading up.
OF_A_ROUND_ALONE = _OF_ANY_HARM | {ROUND_BEGINS, ROUND_ENDS}
OF_A_CHARGE_ALONE = OF_A_ROUND_ALONE | {DECLARES_CHARGE, ABOUT_TO_BE_CHARGED, CHARGES, IS_CHARGED}
OF_A_SHOT_ALONE = _OF_ANY_HARM | {DECLARES_SHOT, ABOUT_TO_BE_SHOT, SHOOTS}
OF_A_ROUND = OF_A_ROUND_ALONE | _LEADING_UP
OF_A_CHARGE = OF_A_CHARGE_ALONE | _LEADING_UP
OF_A_FIGHT = OF_A_CHARGE | {TURN_ENDS}
OF_A_SHOT = OF_A_SHOT_ALONE | _LEADING_UP
OF_A_SPELL = _OF_ANY_HARM | _LEADING_UP | {CASTS, FAILS_TO_CAST}
