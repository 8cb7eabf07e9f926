"""For random warriors under each pack: chances sum to 1, and rolling agrees with them."""

from math import sqrt
from random import Random

import pytest

from tests.support.fights import man
from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.errors import InputError
from wyrdhouse.warband.items import ITEM, Slot
from wyrdhouse.warband.traits import ABILITY, MUTATION, SKILL

PACKS = ["", "core.weapon-criticals,core.misfires", "buckner", "border-town", "streamlined"]
PACKS += ["madness", "sewers"]
SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))]
ROLLED = odds.Budget(branches=0, samples=400)
EXACT = odds.Budget(branches=10**5, states=10**4, samples=1)
PAIRS = 4
"""A pair with many reactions may be too much to enumerate, and the next then takes its place."""


def random_warrior(random, rules, name):
    def some(entries, most):
        return [entry.id for entry in random.sample(entries, random.randint(0, most))]

    def items(*slots):
        return [item for item in rules.all(ITEM) if item.slot in slots]

    traits = [entry for kind in (SKILL, MUTATION, ABILITY) for entry in rules.all(kind)]
    while True:
        highest = {"WS": 6, "BS": 5, "S": 5, "T": 4, "W": 2, "I": 5, "A": 2, "Ld": 9}
        words = [
            " ".join(f"{c}{random.randint(max(1, top - 3), top)}" for c, top in highest.items()),
            *some(items(Slot.MELEE), 2),
            random.choice(items(Slot.MISSILE)).id,
            *some(items(Slot.SHIELD, Slot.ARMOUR, Slot.HELMET), 2),
            *some(items(Slot.MISC, Slot.ANIMAL), 2),
            *some(traits, 5),
        ]
        try:
            return man(", ".join(words), rules, name)
        except InputError as error:
            if "impossible kit" not in str(error):
                raise


def assert_agree(exact, rolled):
    assert exact.samples is None
    assert sum(exact.chances.values()) == pytest.approx(1, abs=1e-9)
    samples = rolled.samples or 1
    for outcome, chance in exact.chances.items():
        slack = 4.5 * sqrt(abs(chance * (1 - chance)) / samples) + 2 / samples
        assert rolled.chances[outcome] == pytest.approx(chance, abs=slack)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("pack", PACKS)
def test_rolled_agrees_with_exact(pack, seed):
    random, rules = Random(f"{pack}/{seed}"), ruleset(pack)
    pairs = [[random_warrior(random, rules, name) for name in "AB"] for _ in range(PAIRS)]
    distance = random.randint(1, 8)
    for measure in (
        lambda pair, budget: odds.attack(*pair, charging=seed % 2, budget=budget),
        lambda pair, budget: odds.shot(*pair, distance, cover=seed % 2, budget=budget),
        lambda pair, budget: odds.duel(*pair, budget=budget),
    ):
        tried = ((pair, measure(pair, EXACT)) for pair in pairs)
        pair, exact = next(each for each in tried if each[1].samples is None)
        assert_agree(exact, measure(pair, ROLLED))


def test_one_against_two_agrees_too():
    alone = [man("W2 A2, sword, combat master")]
    others = [man("spear", name="B"), man("I4, mace", name="C")]
    assert_agree(odds.fight(alone, others), odds.fight(alone, others, budget=ROLLED))
