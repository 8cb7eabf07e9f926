"""The sensible bot, in positions where a club player would not hesitate."""

from math import dist

import pytest

from tests.support.battles import orders, staged
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle.actions import Forecast
from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.report import Rout
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.battle.table import Area, Base, Board, Point, Sight, Tabletop, Wall, gap, rectangle
from wyrdhouse.battle.turns import play
from wyrdhouse.battle.view import AttackChoice, ChargeChoice, Decision, Objective, View
from wyrdhouse.bots.players import BOTS
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.combat import STUNNED, Hit
from wyrdhouse.dice import Option, Player, RollLabel

SWORDSMAN, ARCHER = "reikland-warrior: sword", "reikland-marksman: long-bow"


def facing(ours, theirs, their_list="reikland", rules=None, **staging):
    bands = warband("reikland", *ours, rules=rules), warband(their_list, *theirs, rules=rules)
    return staged(*bands, **staging)


def decided(battle, stage):
    """What it orders the first model to do."""
    question = orders(battle, stage, "a1")
    return question.read(SensibleBot().answer(question)).action


def destination(battle):
    action = decided(battle, "moves")
    return action.route.end if action else battle.models["a1"].at


def test_it_charges_an_equal():
    battle = facing([SWORDSMAN], [SWORDSMAN], a1=(20, 20), b1=(26, 20))
    assert decided(battle, "charges").id == "charge@b1"


def test_a_youngblood_leaves_a_vampire_alone():
    battle = facing(
        ["reikland-youngblood"],
        ["vampire: sword, heavy-armour"],
        "undead",
        a1=(20, 20),
        b1=(26, 20),
    )
    assert decided(battle, "charges") is None


def test_it_finishes_off_the_fallen():
    battle = facing([SWORDSMAN], [f"2 {SWORDSMAN}"], a1=(20, 20), b1=(24, 20), b2=(20, 27))
    battle.models["b2"].state = battle.models["b2"].state._replace(stance=STUNNED)
    assert decided(battle, "charges").id == "charge@b2"


def test_it_gangs_up():
    places = {"a1": (20, 20), "a2": (21, 26), "b1": (24, 20), "b2": (20, 26)}
    battle = facing([f"2 {SWORDSMAN}"], [f"2 {SWORDSMAN}"], **places)
    battle.models.engage(battle.models["a2"], battle.models["b2"])
    assert decided(battle, "charges").id == "charge@b2"


def test_it_weighs_a_fight_by_a_house_rule_that_it_has_never_seen():
    pack = "id: club\nname: Club\nrules:\n  axes:\n    patch: {item.axe: {adds: {T: 3}}}\n"
    enemies, places = (
        ["reikland-warrior: axe", "reikland-warrior: sword, shield, light-armour"],
        {"a1": (20, 20), "b1": (24, 20), "b2": (20, 25)},
    )
    for rules, target in ((ruleset(), "b1"), (ruleset(pack=pack), "b2")):
        assert (
            decided(facing([SWORDSMAN], enemies, rules=rules, **places), "charges").target.id
            == target
        )


def test_it_closes_in_but_stops_outside_the_enemys_charge():
    battle = facing([SWORDSMAN], [SWORDSMAN], a1=(10, 22.5), b1=(25, 22.5))
    assert 8 < gap(Base(destination(battle)), battle.models["b1"]) < 13


def test_in_the_end_it_stops_waiting():
    battle = facing([SWORDSMAN], [SWORDSMAN], a1=(10, 22.5), b1=(25, 22.5))
    battle.progress.turn = 15
    assert gap(Base(destination(battle)), battle.models["b1"]) < 8


def test_an_archer_with_a_good_shot_stands_and_takes_it():
    battle = facing([ARCHER], [SWORDSMAN], a1=(10.5, 22.5), b1=(24, 22.5))
    assert decided(battle, "moves") is None
    assert decided(battle, "shots").target.id == "b1"


def test_an_archer_under_fire_takes_cover():
    table = Tabletop(Board(walls=(Wall(start=(12, 24), end=(12, 27), height=0.8),)))
    battle = facing(
        [ARCHER],
        [f"4 {ARCHER}"],
        table=table,
        a1=(10.5, 22.5),
        **{f"b{n}": (34, 22 + 1.5 * n) for n in range(1, 5)},
    )
    assert table.sight(battle.models["b2"], Base(destination(battle))) is Sight.COVER


@pytest.mark.parametrize("aim", ["touch", "hold"])
def test_the_nearest_model_goes_for_an_objective(monkeypatch, aim):
    place = Point(10, 27)
    monkeypatch.setattr(View, "objectives", (Objective("A shard", aim, (place,), radius=2),))
    battle = facing([SWORDSMAN], [SWORDSMAN], a1=(10, 20), b1=(40, 20))
    assert dist(destination(battle), place) <= (0 if aim == "touch" else 2)


def test_he_holds_an_objective_on_the_side_that_faces_the_enemy(monkeypatch):
    find = Objective("The find", "hold", (Point(12, 24),), radius=6, decisive=True)
    monkeypatch.setattr(View, "objectives", (find,))
    battle = facing([SWORDSMAN], [SWORDSMAN], a1=(12, 24), b1=(40, 24))
    assert destination(battle).x > 15
    assert dist(destination(battle), find.places[0]) <= 6


@pytest.mark.parametrize("shunned", [0, 6])
def test_it_keeps_off_ground_that_a_pack_advises_it_to_shun(shunned):
    bog = f"id: club\nrules:\n  bog:\n    add: {{terrain.bog: {{shunned: {shunned}}}}}\n"
    table = Tabletop(
        Board(areas=(Area(id="bog", terrain="bog", outline=rectangle(14, 20, 22, 25)),))
    )
    places = {"a1": (10.5, 22.5), "b1": (40, 22.5)}
    battle = facing([SWORDSMAN], [SWORDSMAN], rules=ruleset(pack=bog), table=table, **places)
    assert destination(battle).x > 13
    assert bool(table.ground_at(destination(battle))) == (not shunned)


@pytest.mark.parametrize("warrior", [SWORDSMAN, ARCHER])
def test_with_no_enemy_on_the_table_it_makes_for_the_middle(warrior):
    battle = facing([warrior], [SWORDSMAN], a1=(4, 24))
    assert destination(battle).x > 10


def test_it_shields_a_fallen_friend():
    places = {"a1": (20, 20), "a2": (21, 27), "b1": (24, 20), "b2": (20, 27)}
    battle = facing([f"2 {SWORDSMAN}"], [f"2 {SWORDSMAN}"], **places)
    battle.models.engage(battle.models["a2"], battle.models["b2"])
    battle.models["a2"].state = battle.models["a2"].state._replace(stance=STUNNED)
    assert decided(battle, "charges").id == "charge@b2"


def choice(battle, kind, actor, *targets):
    """Which of those the first side would have him reach, whatever the question is called."""
    models = battle.models
    options = [Option(each, "", kind(models[actor], models[each])) for each in targets]
    return SensibleBot().answer(
        Decision(RollLabel("any", ""), options, View(battle, models["a1"].side))
    )


def test_the_better_fighter_meets_a_charge():
    ours = [ARCHER, "reikland-swordsman: sword, sword, heavy-armour"]
    battle = facing(ours, [SWORDSMAN], a1=(20, 20), a2=(22, 21), b1=(26, 20))
    assert choice(battle, ChargeChoice, "b1", "a1", "a2") == "a2"
    assert choice(battle, ChargeChoice, "b1", "a2", "a1") == "a2"


def test_it_strikes_the_foe_whom_it_can_hurt():
    theirs = [f"{SWORDSMAN}, shield, heavy-armour", ARCHER]
    battle = facing([SWORDSMAN], theirs, a1=(20, 20), b1=(21, 20), b2=(19, 20))
    assert choice(battle, AttackChoice, "a1", "b1", "b2") == "b2"


def test_it_reads_an_unknown_action_by_its_forecast():
    battle = facing([f"2 {ARCHER}"], [SWORDSMAN], a1=(10, 20), a2=(10, 30), b1=(24, 20))
    question, (model, friend, enemy) = orders(battle, "shots", "a1"), battle.models.values()
    (shot,) = question.actions(model)

    def chosen(*victims):
        hits = tuple((victim, Hit(6, "Blast"), 2.0) for victim in victims)
        blast = shot._replace(using="blast", aim=None, forecast=Forecast(0.8, hits))
        question._offers[model.id] = [shot, blast]
        return SensibleBot().answer(question)["action"]

    assert "blast" in chosen(enemy)
    assert chosen(enemy, friend) == shot.id


@pytest.mark.parametrize(
    ("fallen", "decisive", "answer"), [(2, False, "stay"), (6, False, "go"), (6, True, "stay")]
)
def test_it_withdraws_only_when_the_day_is_lost(monkeypatch, fallen, decisive, answer):
    gate = Objective("The gate", "hold", (Point(4, 5),), decisive=decisive)
    monkeypatch.setattr(View, "objectives", (gate,))
    places = {f"{side}{n}": (2 * n, y) for side, y in (("a", 5), ("b", 30)) for n in range(1, 9)}
    battle = facing([f"8 {SWORDSMAN}"], [f"8 {SWORDSMAN}"], **places)
    for model in list(battle.models.values())[:fallen]:
        battle.models.set_presence(model, Presence.FALLEN)
    options = [Option("stay", "", None), Option("go", "", Rout.VOLUNTARY)]
    question = Decision(RollLabel("rout/a", ""), options, View(battle, battle.models["a1"].side))
    assert SensibleBot().answer(question) == answer


class Forgetful(Player):
    """A new bot for every question."""

    def answer(self, question):
        return SensibleBot().answer(question)


def fought(*players):
    rules = ruleset()
    progress = new_battle(rules, [sample("reikland", rules)] * 2, "skirmish", "street")
    table = table_for(rules, "skirmish", "street", 1)
    battle = seeded_battle(rules, progress, players, 3, table, watched=True)
    return play(battle), battle.log.entries


@pytest.mark.slow
def test_it_can_take_over_at_any_point():
    assert fought(SensibleBot(), SensibleBot()) == fought(Forgetful(), Forgetful())


@pytest.mark.slow
@pytest.mark.parametrize("opponent", BOTS)
def test_it_fights_each_bot_to_a_result(opponent):
    report, _ = fought(SensibleBot(), BOTS[opponent](1))
    assert sorted(side.result for side in report.sides) == ["lost", "won"]
