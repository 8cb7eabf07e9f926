"""Each rule of a supplement that rolls or chooses has a test with scripted dice.

A trait's test is named in `shown_by_tests.yaml`, and test_nothing_is_inert.py proves that it fails
without the trait. An action, an errand or the like must be named by one of the supplements' tests.
"""

import re
from functools import cache
from pathlib import Path

import pytest

from tests.support.rules import ruleset
from tests.support.scripted_witnesses import SHOWN_BY_TESTS
from wyrdhouse.dice import Roll
from wyrdhouse.rules import Trait
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language.control import Choose, May, TakeTest, walk_with_outcomes
from wyrdhouse.rules.language.verb import Verb
from wyrdhouse.rules.review.parts import within
from wyrdhouse.rules.targets import Selector, Target
from wyrdhouse.warband.traits import Spell

REACHED_UNNAMED = {
    "marker.master-trap": "a_masters_wire_springs_on_a_two_from_four_inches",
    "marker.reaver-trap": "a_trap_deals_up_to_three_hits",
    "payment.sigmunds-arm": "sigmund_takes_an_arm_as_his_fee",
}
"""These tests come to the entry by way of another, and so never write its id."""


def is_a_roll_or_a_choice(part):
    match part:
        case Formula():
            return any(isinstance(each, Roll) for each in part.operands())
        case Target():
            return part.selector in (Selector.CHOSEN, Selector.RANDOM)
    return isinstance(part, TakeTest | Choose | May)


def rolls_or_chooses(entry):
    """Whether its verbs do, or those of an outcome that they use."""
    parts = within((entry, entry.verbs) if isinstance(entry, Spell) else entry)
    verbs = walk_with_outcomes([each for each in parts if isinstance(each, Verb)], ruleset().entry)
    return any(map(is_a_roll_or_a_choice, within(tuple(verbs))))


@cache
def rolling_entries():
    """An outcome is a part of whatever uses it."""
    rules = ruleset()
    refs = (ref for ref in rules.compiled["entries"] if rules.is_supplement(rules.source(ref)))
    return [e for e in map(rules.entry, refs) if e.kind_id != "outcome" and rolls_or_chooses(e)]


@pytest.mark.parametrize(
    ("ref", "expected"),
    [
        ("item.parrot", True),
        ("spell.gaze-of-mork", True),
        ("ability.fluctuating-form", True),
        ("spell.singing-wind", False),
        ("skill.dodge", False),
    ],
)
def test_a_roll_or_a_choice_is_noticed(ref, expected):
    assert rolls_or_chooses(ruleset().entry(ref)) == expected


def test_each_trait_that_rolls_or_chooses_has_a_scripted_test():
    traits = {each.ref for each in rolling_entries() if isinstance(each, Trait)}
    assert traits - SHOWN_BY_TESTS["core"].keys() == set()


def test_whatever_else_rolls_or_chooses_is_named_by_a_test():
    files = Path(__file__).with_name("core").glob("supplements/test_*.py")
    words = {word for file in files for word in re.findall(r"[\w-]+", file.read_text("utf-8"))}
    others = (each for each in rolling_entries() if not isinstance(each, Trait))
    assert {each.ref for each in others if each.id not in words} == REACHED_UNNAMED.keys()
    for name in REACHED_UNNAMED.values():
        assert f"test_{name}" in words
