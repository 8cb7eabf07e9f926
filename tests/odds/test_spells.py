"""The odds of spells, against values worked out by hand and against battles."""

from statistics import fmean

import pytest

from tests.support.battles import staged
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse import odds
from wyrdhouse.dice import Seeded
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.traits import SPELL


def spell(caster, name, target, rules="", **options):
    rules = ruleset(rules)
    return odds.spell(odds.warrior(caster, rules), name, odds.warrior(target, rules), **options)


def felled_by(hits, each):
    return fmean(1 - (1 - each) ** number for number in hits)


@pytest.mark.parametrize(
    ("caster", "name", "target", "expected"),
    [
        ("", "Fires of U'Zhul", "", 21 / 36 * 4 / 6 / 3),
        ("sorcery", "fires of uzhul", "heavy armour", 26 / 36 * 4 / 6 * 5 / 6 / 3),
        ("", "fires of uzhul", "protection of sigmar", 21 / 36 / 2 * 4 / 6 / 3),
        ("", "spell of doom", "W3", 10 / 36 / 2 / 3),
        ("", "zzap", "heavy armour", 10 / 36 * felled_by(range(1, 4), 2 / 9)),
        ("", "warpfire", "", 15 / 36 * felled_by(range(1, 4), 2 / 9)),
        ("BS4", "silver arrows of arha", "", 21 / 36 * felled_by(range(3, 9), 4 / 6 / 2 / 3)),
        ("heavy armour", "soulfire", "undead/zombie", 10 / 36 * 5 / 6 / 3),
        ("", "living horror", "Ld8", 15 / 36 * 2 / 6 / 3),
        ("", "lifestealer", "undead/zombie", 0),
    ],
)
def test_out_of_action(caster, name, target, expected):
    found = spell(caster, name, target)
    assert found.out_of_action == pytest.approx(expected)
    assert sum(found.states.values()) == pytest.approx(1)
    assert found.samples is None


def test_a_house_rules_spell_names_its_rule():
    found = spell("", "gaze of nagash", "", "buckner.gaze-of-nagash", easier=1)
    assert (found.cast, found.rules) == (pytest.approx(21 / 36), {"buckner.gaze-of-nagash"})


@pytest.mark.parametrize(
    ("caster", "name", "cause"),
    [
        ("", "warpfir", "did you mean warpfire"),
        ("", "clubba", "does no harm"),
        ("helmet", "zzap", "cannot cast Zzap!: armour"),
    ],
)
def test_refusals(caster, name, cause):
    with pytest.raises(InputError, match=cause):
        spell(caster, name, "")


def test_battles_agree():
    bands = warband("undead", "necromancer"), warband("reikland", "reikland-warrior: heavy-armour")
    dice, felled, times = Seeded(1), 0, 600
    for _ in range(times):
        battle = staged(*bands, dice=dice, a1=(10, 10), b1=(15, 10))
        attempt_spell(
            battle, battle.models["a1"], battle.rules.get(SPELL, "gnawdoom"), battle.models["b1"]
        )
        felled += battle.models["b1"].state.out
    exact = spell("", "gnawdoom", "heavy armour").out_of_action
    assert felled / times == pytest.approx(exact, abs=0.04)
