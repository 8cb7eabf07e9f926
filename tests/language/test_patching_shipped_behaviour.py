"""What the shipped rules do in a battle is data, so a club changes it with a line."""

import pytest

from tests.support.battles import at_a_real_table, order, run, staged
from tests.support.magic import cast, casting
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.dice import Scripted


def simulated(*bands, dice):
    return staged(*bands, dice=dice, a1=(10, 10), b1=(30, 10))


@pytest.fixture(params=[simulated, at_a_real_table])
def table(request):
    def set_up(change, list_id, warrior, dice):
        pack = f"id: club\nrules:\n  ours:\n    patch:\n      {change}"
        rules = ruleset("madness", pack=pack) if change else ruleset("madness")
        enemy = warband("reikland", "reikland-warrior", rules=rules)
        return request.param(warband(list_id, warrior, rules=rules), enemy, dice=dice)

    return set_up


def conditions(game):
    return [timed.held.ref for timed in game.models["a1"].timed]


@pytest.mark.parametrize(
    ("change", "faces", "moods"),
    [
        ("", [2], []),
        ("outcome.animosity: {rows: {2: {use: mood-table.animosity}}}", [2, 3], ["squabbling"]),
        ("", [1, 6], ["showing-off"]),
        ("mood-table.animosity: {chart: {rows: {6: condition.sulking}}}", [1, 6], ["sulking"]),
    ],
)
def test_animositys_roll_and_its_table(table, change, faces, moods):
    with Scripted(animosity=faces) as dice:
        game = table(change, "orc-mob", "orc-boy", dice)
        run(game, "start-of-turn")
    assert conditions(game) == [f"condition.{mood}" for mood in moods]


def test_an_insanitys_roll(table):
    sulks = "{event: turn-begins, do: {roll: D6, rows: {1-3: {give: condition.sulking}}}}"
    with Scripted(temper=[3]) as dice:
        change = f"condition.temper: {{reacts: [{sulks}]}}"
        game = table(change, "reikland", "reikland-champion: condition.temper", dice)
        run(game, "start-of-turn")
    assert conditions(game) == ["condition.sulking"]


def test_a_gift_offers_each_characteristic_once(table):
    with Scripted(leadership=[1] * 4) as dice:
        game = table("", "reikland", "reikland-champion: ability.bloodfather", dice)
        game.seats[game.models["a1"].side] = game.seats[game.models["a1"].side]._replace(
            player=Scripted(blood_gift=["T", "S"])
        )
        for _ in range(2):
            game.fire(triggers.FELLS, game.models["a1"], game.models["b1"])
    assert [timed.boosts for timed in game.models["a1"].timed] == [(("T", 1),), (("S", 1),)]


def test_one_who_has_resisted_shornaal_does_not_test_again(table):
    with Scripted(beguile=[1, 3, 4]) as dice:
        game = table("", "reikland", "reikland-champion: ability.chosen-of-shornaal", dice)
        make_contact(game, game.models["b1"], game.models["a1"])
        for _ in range(2):
            game.fire(triggers.ROUND_BEGINS, game.models["a1"])
    assert not game.models["b1"].held("condition.beguiled")


def patched(change):
    return ruleset(pack=f"id: club\nrules:\n  ours:\n    patch:\n      {change}")


def test_a_doombolt_leaps_four_times_at_most_and_never_back():
    at = {f"b{number}": (15 + 4 * number, 10) for number in range(1, 7)}
    enemies = ["3 reikland-warrior", "3 reikland-marksman"]
    dice = {"to_wound": [5, 5, 5, 5, 6], "leap": [4] * 4, "injury": [1] * 5}
    with casting("doombolt", enemies=enemies, at=at, **dice) as battle:
        cast(battle, "b1")
    assert [model.id for model in battle.models.present if model.standing] == ["a1", "b6"]
    assert not any(model.timed for model in battle.models.present)


def test_a_corpse_bombs_blast():
    stuns = "{event: trait-begins, do: {become: stunned, to: each enemy within 7}}"
    rules = patched(f"condition.bursting: {{reacts=: [{stuns}]}}")
    undead = warband("restless-dead", "liche: skill.corpse-bomb", "zombie", rules=rules)
    men = warband("reikland", "2 reikland-warrior", rules=rules)
    with Scripted() as dice:
        battle = staged(undead, men, dice=dice, a2=(10, 10), b1=(15, 10), b2=(20, 10))
        battle.fire(triggers.MUSTERS, battle.models["a1"])
        order(battle, "a2", "charge@b1")
    assert battle.models["b2"].state.stance == "stunned"
