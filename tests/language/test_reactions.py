"""A club's reactions, which act alike on both tables."""

import pytest

from tests.support.battles import account, at_a_real_table, staged
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError


def rules_of(*reactions):
    lines = "".join(f"      - {each}\n" for each in reactions)
    return ruleset(pack=f"id: club\nrules:\n  ours:\n    reacts:\n{lines}")


def simulated(*bands, dice):
    return staged(*bands, dice=dice, a1=(10, 10), a2=(12, 10), b1=(10, 14), b2=(30, 30))


@pytest.fixture(params=[simulated, at_a_real_table])
def table(request):
    def set_up(dice, *reactions):
        rules = rules_of(*reactions)
        band = warband("reikland", "reikland-captain", "reikland-warrior", rules=rules)
        return request.param(band, band, dice=dice)

    return set_up


@pytest.mark.parametrize(("die", "is_frenzied"), [(3, False), (4, True)])
def test_a_roll_gives_a_trait(table, die, is_frenzied):
    rule = "{event: Fells, when: hero, do: {roll: D6, rows: {4+: {give: ability.frenzy}}}}"
    with Scripted(ours=[die]) as dice:
        game = table(dice, rule)
        for killer in ("a1", "a2"):
            game.fire(triggers.FELLS, game.models[killer], game.models["b2"])
    assert game.models["a1"].effective.frenzied is is_frenzied


def test_a_comparison_reads_both_parties(table):
    rule = "{event: charges, when: WS > other.WS and not other.hero, do: {say: '{other} quails'}}"
    game = table(Scripted(), rule)
    for charger, target in ("a1", "b1"), ("a2", "b2"), ("a1", "b2"):
        game.fire(triggers.CHARGES, game.models[charger], game.models[target])
    assert account(game) == f"{game.models['b2'].name} quails"


def test_an_amount_keeps_the_best_die(table):
    rule = "{event: recovers, do: [{roll: M + best of 2D6, as: far}, {say: '{far} inches'}]}"
    with Scripted(ours=[2, 5]) as dice:
        game = table(dice, rule)
        game.fire(triggers.RECOVERS, game.models["a1"])
    assert account(game) == "9 inches"


def test_a_range_is_measured_or_asked():
    rules = rules_of("{event: recovers, do: {become: stunned, to: each enemy within 4}}")
    band = warband("reikland", "reikland-captain", "reikland-warrior", rules=rules)
    for table, answers in (simulated, {}), (at_a_real_table, {"within": [["b1"]]}):
        with Scripted(**answers) as dice:
            game = table(band, band, dice=dice)
            game.fire(triggers.RECOVERS, game.models["a1"])
        assert [each.id for each in game.models.values() if not each.standing] == ["b1"]


def test_rules_that_set_each_other_off_are_stopped_by_name(table):
    game = table(Scripted(), "{event: downed, do: [{become: standing}, {become: knocked-down}]}")
    game.fire(triggers.DOWNED, game.models["a1"], None)
    assert "so they stop here: club.ours." in account(game)


@pytest.mark.parametrize(
    ("reaction", "cause"),
    [
        ("{event: fels, do: []}", "unknown event 'fels'"),
        ("{event: fells, do: {giev: ability.frenzy}}", "unknown verb 'giev'"),
        ("{event: fells, do: {give: ability.frenzzy}}", "unknown id 'ability.frenzzy'"),
        ("{event: fells, do: {hit: 1, flee: true}}", "separate verbs"),
        ("{event: fells, do: {hit: D6 +}}", "is not an amount"),
        ("{event: fells, do: {hit: 1, to: each enemy who heroic}}", "unknown condition term"),
    ],
)
def test_a_fault_is_named_with_its_line(reaction, cause):
    with pytest.raises(InputError, match=f"club.yaml.*5.*{cause}"):
        rules_of(reaction)
