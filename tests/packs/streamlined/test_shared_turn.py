from tests.support.battles import staged
from tests.support.rules import rule_check
from tests.support.warbands import warband
from wyrdhouse.battle.turns import advance
from wyrdhouse.dice import Scripted


def men(rules):
    return warband("reikland", "reikland-captain", "reikland-warrior", rules=rules)


@rule_check("streamlined.turn")
def test_a_shared_turn_has_two_rounds_and_both_sides_move(rules):
    with Scripted(to_hit=[1] * 4) as dice:
        places = {"a1": (20, 20), "b2": (20, 21), "a2": (40, 2), "b1": (2, 46)}
        battle = staged(men(rules), men(rules), dice=dice, **places)
        battle.models.engage(battle.models["a1"], battle.models["b2"])
        while advance(battle) or battle.progress.step != "rout-tests":
            pass
    assert {event.model for event in battle.log.entries if event.kind == "run"} == {"a2", "b1"}
