"""The odds of a characteristic or Leadership test."""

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
    """Its id, such as `fear`."""
    name: str
    characteristic: str
    value: int
    """His characteristic, as the roster has it."""
    passed: float
    rules: frozenset[str]
    cautions: tuple[str, ...] = ()


def check(who: Fighter, name: str) -> CheckOdds:
    """`name` is a test, such as `fear`, or the characteristic of a plain one, such as `Ld`."""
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
    if found := rules.named(TEST, name):
        return found
    for test in tests:
        # The plain test of a characteristic is named after it, as Toughness is for T.
        if name_key(name) == name_key(test.on) and test.name[0] == test.on[0]:
            return test
    raise InputError(f"{unknown('test', name, ())}: try {', '.join(each.id for each in tests)}")
