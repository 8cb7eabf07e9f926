"""Nurgle's Rot passes on a 6 to wound. A Tainted One and a Warrior both have WS3, S3 and T3."""

import pytest

from tests.support.battles import order, run, staged
from tests.support.warbands import warband
from wyrdhouse.dice import Scripted


@pytest.mark.parametrize(
    ("blessing", "script", "is_caught"),
    [
        ("mutation.nurgles-rot", {"to_wound": [6], "critical": [1], "injury": [1, 1]}, True),
        ("mutation.nurgles-rot", {"to_wound": [5], "injury": [1]}, False),
        ("", {"to_wound": [6], "critical": [1], "injury": [1, 1]}, False),
    ],
)
def test_the_rot_is_caught_in_close_combat(blessing, script, is_caught):
    carnival = warband("carnival-of-chaos", f"tainted-one: club, {blessing}")
    with Scripted(to_hit=[4, 1], **script) as dice:
        men = warband("reikland", "reikland-warrior")
        battle = staged(carnival, men, dice=dice, a1=(10, 10), b1=(10, 14))
        order(battle, "a1", "charge@b1")
        run(battle, "close-combat")
    assert bool(battle.models["b1"].held("injury.the-rot")) == is_caught
