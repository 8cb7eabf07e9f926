"""This module gives the odds of a characteristic or Leadership test."""

from dataclasses import dataclass

from wyrdhouse.combat import Fighter, terms
from wyrdhouse.combat.checks import TEST, Check, take_test
from wyrdhouse.dice import Enumerator
from wyrdhouse.errors import InputError
from wyrdhouse.names import name_key, unknown
from wyrdhouse.odds.cautions import cautions
from wyrdhouse.rules import Ruleset


@dataclass(frozen=True, kw_only=True)
class CheckOdds:
    test: str
    """This is its id, such as `fear`."""
    name: str
    characteristic: str
    value: int
    """This is his characteristic, as the roster has it."""
    passed: float
    rules: frozenset[str]
    cautions: tuple[str, ...] = ()


def check(who: Fighter, name: str) -> CheckOdds:
    """Return his odds in a test, named by its id, as `fear`, or its characteristic, as `Ld`."""
    test = _test(who.rules, name)
    outcomes = Enumerator().odds(take_test, who, who.fresh, test.id)
    passed = sum(chance for tested, chance in outcomes.items() if tested.passed)
    value = who.effective(who.fresh).characteristic(test.on, frozenset(terms.TEST.about(test)))
    return CheckOdds(
        test=test.id,
        name=test.name,
        characteristic=test.on,
        value=value,
        passed=passed,
        rules=frozenset[str]().union(*(tested.rules for tested in outcomes)),
        cautions=cautions([who]),
    )


def plain_test(rules: Ruleset, characteristic: str) -> Check | None:
    """Return the test of that characteristic that is tagged `plain`, or else its first."""
    tests = (test for test in rules.all(TEST) if name_key(test.on) == name_key(characteristic))
    return min(tests, key=lambda test: "plain" not in test.tags, default=None)


def _test(rules: Ruleset, name: str) -> Check:
    tests = rules.all(TEST)
    if found := rules.named(TEST, name) or plain_test(rules, name):
        return found
    raise InputError(f"{unknown('test', name, ())}: try {', '.join(each.id for each in tests)}")
