"""Showing a trait by a scripted test, which must fail once the trait is disabled."""

from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path
from unittest import mock

import yaml

from tests.support.rules import FAILURES, loaded, ruleset
from tests.support.stripping import with_entries
from tests.support.witnesses import disable
from wyrdhouse.errors import InputError

_NAMES = Path(__file__).parents[1] / "packs" / "shown_by_tests.yaml"
SHOWN_BY_TESTS = yaml.load(_NAMES.read_bytes(), yaml.CBaseLoader)


@cache
def _test_named(name):
    module, _, function = name.partition(":")
    return getattr(import_module(f"tests.{module}"), f"test_{function}")


@cache
def _cases(test):
    """The arguments with which pytest calls a test."""
    choices = []
    for mark in (each for each in getattr(test, "pytestmark", ()) if each.name == "parametrize"):
        names, rows = mark.args
        rows = [(row,) for row in rows] if isinstance(names, str) else rows
        names = [names] if isinstance(names, str) else names
        choices.append([dict(zip(names, row, strict=True)) for row in rows])
    return [{k: v for part in parts for k, v in part.items()} for parts in product(*choices)]


def _passes(test, number, load):
    """The test gets every ruleset from `load`."""
    with mock.patch("tests.support.rules.loaded", load):
        try:
            test(**_cases(test)[number])
        except (*FAILURES, InputError):  # No id has gone, so an error is a refusal to a player.
            return False
        except StopIteration:  # The test looked for a model or an action that is not there.
            return False
    return True


@cache
def _unaltered(selection):
    return with_entries(loaded(selection))


@cache
def _passes_as_it_is(test, number):
    return _passes(test, number, _unaltered)


def is_shown_by(name, trait):
    """Whether a scripted test passes with the trait as it is, and fails with it disabled.

    `name` is such as `combat.test_blows:special_attacks`. A pack's version of a trait is never
    shown by a test of the game's own version, nor the other way round.
    """
    usual, test = ruleset().entry(trait.ref), _test_named(name)

    @cache
    def altered(selection):
        rules = loaded(selection)
        theirs = rules.entry(trait.ref)
        return disable(rules, theirs) if theirs and (theirs == usual) == (trait == usual) else rules

    cases = [repr(each) for each in _cases(test)]
    likeliest_first = sorted(range(len(cases)), key=lambda number: trait.id not in cases[number])
    return any(not _passes(test, n, altered) and _passes_as_it_is(test, n) for n in likeliest_first)
