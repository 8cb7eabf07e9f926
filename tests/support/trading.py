"""What a player is asked and offered after a battle, from the exploration step on."""

from collections import Counter

from tests.support.seasons import replayed
from tests.support.warbands import warband
from wyrdhouse.dice import Answer
from wyrdhouse.rules import STEP


def heroes(count, *others, captain="", rules=None, **fields):
    """Reiklanders with that many Heroes, `w1` the Captain."""
    champions = ["reikland-champion"] * (count - 1)
    return warband(
        "reikland", f"reikland-captain: {captain}", *champions, *others, rules=rules, **fields
    )


def stash(game):
    """Such as `{"gromril axe": 1}`."""
    return dict(Counter(" ".join((*gear.upgrades, gear.item)) for gear in game.a.stash))


def question(game, step_id, *answers):
    """What a person is asked after those answers."""
    step, given = game.rules.get(STEP, step_id), []
    for value in answers:
        given.append(Answer(replayed(step, game.inputs, given).question.why.key, value))
    return replayed(step, game.inputs, given).question


def on_offer(game, step_id, *answers):
    """The details of its options, by id."""
    return {option.id: option.detail for option in question(game, step_id, *answers).options}
