"""Rulesets for tests, and the checks that every shipped house rule must have."""

from collections import defaultdict
from functools import lru_cache
from textwrap import dedent, indent

import pytest

from tests.support.stripping import with_empty_entries
from wyrdhouse.app import rulesets
from wyrdhouse.app.packs import installed_packs
from wyrdhouse.app.rulesets import load_ruleset, select

CHECKS = defaultdict(list)
FAILURES = (AssertionError, pytest.fail.Exception)


def ruleset(rules="", *, prefer=(), settings=(), pack=None):
    """`pack` is the text of a club's pack."""
    selection = select(rules, prefer, settings)
    return loaded(selection.but(club_packs={"club.yaml": pack}) if pack else selection)


def loaded(selection):
    """Every ruleset of a test comes from here, so that `is_shown_by` can alter them all."""
    return _unstored(selection) if selection.club_packs else load_ruleset(selection)


@lru_cache(rulesets.RULESETS_KEPT)
def _unstored(selection):
    """Tests write more packs than the disk's cache keeps, so to store them would only cost time."""
    return rulesets._ruleset(selection, rulesets._compile)


def whole_packs():
    """The ids of the house-rule packs that may be played whole, which a gallery may not."""
    return [pack.id for pack in installed_packs() if not (pack.header.base or pack.is_gallery)]


def choices_of(pack_id):
    """Choices of rules that do not clash, and that between them hold every rule of a pack."""
    (pack,) = (each for each in installed_packs() if each.id == pack_id)
    if not pack.is_gallery:
        return [pack_id]

    def filled(preferred):
        chosen = []
        for rule in (*preferred, *pack.rules.values()):
            is_at_odds = any(rule.id in each.clashes or each.id in rule.clashes for each in chosen)
            if not (is_at_odds or rule in chosen):
                chosen.append(rule)
        return chosen

    choices, left = [], list(pack.rules.values())
    while left:
        chosen = filled(left)
        choices.append(",".join(rule.id for rule in chosen))
        left = [rule for rule in left if rule not in chosen]
    return choices


def house_choices():
    """Choices that between them hold every shipped house rule."""
    house = (pack.id for pack in installed_packs() if not pack.header.base)
    return [choice for pack in house for choice in choices_of(pack)]


def list_ids(*, supplements=True):
    """The ids of core's lists. A test that is repeated for each should be slow with them all."""
    rules = ruleset()
    refs = (ref for ref in rules.compiled["entries"] if ref.startswith("list."))
    wanted = (ref for ref in refs if supplements or not rules.is_supplement(rules.source(ref)))
    return [ref.partition(".")[2] for ref in wanted]


def house_rule(*lines):
    """The rules with one rule of a club's, `club.ours`, which has those lines."""
    blocks = (dedent(each).strip("\n") if "\n" in each else each for each in lines)
    text = indent("\n".join(blocks), "    ")
    return ruleset(pack=f"id: club\nrules:\n  ours:\n{text}\n")


def rule_check(rule_id, *, beside="", restates=False):
    """Turn `check(rules)` into a test that must pass with the rule on and fail with it off.

    Off, the rules that it needs and those `beside` it stay on. The entries that it adds can still
    be named, but do nothing. Only a failed assertion counts as failing, so an unknown id does not.
    A rule that only `restates` the rulebook is checked with the rule on alone.
    """

    def decorate(check):
        def test():
            on = ruleset(f"{rule_id},{beside}")
            check(on)
            if restates:
                assert on.rules[rule_id].enforced
                return
            needed = set(on.rules[rule_id].needs) - set(on.rules[rule_id].enables)
            off = ruleset(",".join([*sorted(needed), beside]))
            assert rule_id not in off.rules
            with pytest.raises(FAILURES):
                check(with_empty_entries(off, on))

        CHECKS[rule_id].append(check)
        test.__name__, test.__doc__ = check.__name__, check.__doc__
        return test

    return decorate
