"""Every shipped house rule acts, has a check, and can be switched on or off by itself."""

import importlib
from collections import Counter
from pathlib import Path

import pytest

from tests.support.rules import CHECKS, ruleset, whole_packs
from wyrdhouse.app.packs import installed_packs
from wyrdhouse.errors import InputError

TESTS = Path(__file__).parents[1]
RULES = {
    rule.id: rule
    for pack in installed_packs()
    if not pack.header.base
    for rule in pack.rules.values()
}
RULES_IN_THE_TEXTS = {
    "border-town": 13,
    "buckner": 42,
    "common": 56,
    "madness": 28,
    "sewers": 26,
    "streamlined": 30,
}
GROUNDWORK = {"sewers.tunnels"}
"""The sewers themselves, which their text takes for granted."""
OF_WHOLE_PACKS = [rule.id for rule in RULES.values() if rule.pack in whole_packs()]
"""A gallery's rules need no others, and each is played alone in its own check."""


@pytest.fixture(scope="module")
def checked():
    for path in sorted(TESTS.rglob("test_*.py")):
        if "rule_check" in path.read_text(encoding="utf-8"):
            importlib.import_module(".".join(path.relative_to(TESTS.parent).with_suffix("").parts))
    return set(CHECKS)


def test_each_pack_has_all_the_rules_of_its_text():
    assert Counter(RULES[each].pack for each in RULES.keys() - GROUNDWORK) == RULES_IN_THE_TEXTS


def test_every_rule_is_enforced():
    assert [rule.id for rule in RULES.values() if not rule.enforced] == []


def test_every_rule_has_a_check(checked):
    assert sorted(RULES.keys() - checked) == []


def needs_of(rule_id):
    """However indirectly."""
    direct = RULES[rule_id].needs if rule_id in RULES else ()
    return {*direct, *(each for needed in direct for each in needs_of(needed))}


@pytest.mark.slow
@pytest.mark.parametrize("rule_id", OF_WHOLE_PACKS)
def test_a_rule_named_alone_brings_only_what_it_needs(rule_id):
    active = ruleset(rule_id).rules.keys() & RULES.keys()
    assert active == {rule_id, *needs_of(rule_id)} & RULES.keys()


@pytest.mark.slow
@pytest.mark.parametrize("rule_id", OF_WHOLE_PACKS)
def test_a_rule_can_be_dropped_unless_another_needs_it(rule_id):
    pack = RULES[rule_id].pack
    rest = {each for each in ruleset(pack).rules if each != rule_id}
    if any(rule_id in needs_of(each) for each in rest):
        with pytest.raises(InputError, match=f"cannot drop {rule_id}: .* needs it"):
            ruleset(f"{pack},-{rule_id}")
    else:
        active = ruleset(f"{pack},-{rule_id}").rules
        assert active.keys() & RULES.keys() == rest & RULES.keys()
