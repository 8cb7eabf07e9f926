"""The sewers in the odds: a warrior's words may name the setting and the ground."""

import pytest

from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.errors import InputError


def warriors(*texts, rules="sewers"):
    return [odds.warrior(text, ruleset(rules)) for text in texts]


def hurt(found):
    return 1 - found.states.get("standing", 0)


@pytest.mark.parametrize(
    ("target", "hits"),
    [
        ("lantern", 5 / 6),
        ("in the sewers", 5 / 6),
        ("lantern, sewers", 1 / 6),
        ("in deep sludge", 4 / 6),
        ("dirty water, swimming", 0),
    ],
)
def test_a_shot_at_ballistic_skill_five(target, hits):
    assert hurt(odds.shot(*warriors("BS5, bow", target), 6)) == pytest.approx(hits / 2)


def test_in_sludge_he_hits_at_minus_one():
    assert hurt(odds.attack(*warriors("sword, deep sludge", "dagger"))) == pytest.approx(1 / 3 / 2)


def test_the_slow_get_up_less_often_in_a_duel():
    """Each strikes at one rank in either setting, so only the test to stand differs."""
    street, sewers = (
        odds.duel(*warriors(f"I5, {place}", f"I1, {place}", rules="sewers.getting-up")).first
        for place in ("street", "sewers")
    )
    assert sewers > street + 0.01


def test_a_floor_needs_its_rule():
    with pytest.raises(InputError, match="deep sludge"):
        warriors("deep sludge", rules="")
