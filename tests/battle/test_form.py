"""The short form, and what makes a report impossible."""

from itertools import groupby

import pytest

from tests.support.post_game import PostGame, fact, fell
from tests.support.rules import ruleset
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.form import check_report, fact_questions
from wyrdhouse.errors import InputError
from wyrdhouse.warband.sheet import Band


def asked(band, scenario="skirmish", enemy=None):
    found = fact_questions(band, [enemy or reikland()], scenario, "street")
    by_kind = groupby(found, key=lambda question: question.kind.id)
    return {kind: [question.who.warrior for question in asked] for kind, asked in by_kind}


def test_a_plain_game_asks_only_who_fell():
    assert asked(reikland("sword, bow")) == {"out-of-action": ["w1", "w2"]}
    assert list(asked(reikland(), "The Ferry")) == ["out-of-action"]


def test_a_scenario_asks_what_its_awards_read_of_those_who_can_earn_them():
    assert asked(reikland(), "hidden-treasure")["found-chest"] == ["w1"]
    assert asked(reikland(), "chance-encounter")["starting-wyrdstone"] == [None]


def test_items_are_asked_about_by_name():
    found = fact_questions(reikland("sword, dark-venom, garlic"), [], "skirmish", "street")
    assert [each.about.id for each in found if each.kind.id != "out-of-action"] == ["dark-venom"]


def test_the_rot_is_asked_about_only_against_those_who_carry_it():
    carnival = warband("carnival-of-chaos", "carnival-master", "plague-cart")
    assert asked(reikland(), enemy=carnival)["infected"] == ["w1", "w2"]
    assert asked(warband("undead", "vampire", "dreg"), enemy=carnival)["infected"] == ["w2"]


def test_a_pack_asks_its_facts_only_of_those_whom_it_affects():
    warriors = "vampire", "necromancer: spell.lifestealer", "dreg", "zombie"
    form = asked(warband("undead", *warriors, rules=ruleset("madness")))
    assert (form["failed-fear-test"], form["spell-cast"]) == (["w2", "w3"], ["w2"])
    assert "standing" not in form


@pytest.mark.parametrize(
    ("facts", "side", "cause"),
    [
        ([fell("w2", amount=3)], {}, "3 out of action, of 2"),
        ([fell("w9")], {}, "no warrior 'w9'"),
        ([fell("w1", "c/w1")], {}, "not in this battle"),
        ([fell("w1")], {"absent": ["w1"]}, "took no part"),
        ([fell("a/")], {}, "said of a warrior"),
        ([fact("standin", "w1")], {}, "standing"),
        ([fell("w1", amount=0)], {}, "from 1 to 99"),
        ([], {"result": "won", "rout": "failed"}, "both rout and win"),
        ([], {"setting": "moon"}, "moon"),
        ([], {"scenario": " "}, "name the scenario"),
    ],
)
def test_an_impossible_report_is_refused(facts, side, cause):
    game = PostGame(reikland(), *facts, **side)
    with pytest.raises(InputError, match=cause):
        check_report(game.report, [game.band, Band(game.rules, game.b)])
