"""This module gives the odds of a characteristic or Leadership test."""

from dataclasses import dataclass

from wyrdhouse.combat import Fighter, terms
from wyrdhouse.combat.checks import TEST, Check, plain_test, take_test
from wyrdhouse.dice import Enumerator
from wyrdhouse.errors import InputError
from wyrdhouse.names import unknown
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


def _test(rules: Ruleset, name: str) -> Check:
    tests = rules.all(TEST)
    if found := rules.named(TEST, name) or plain_test(rules, name):
        return found
    raise InputError(f"{unknown('test', name, ())}: try {', '.join(each.id for each in tests)}")
