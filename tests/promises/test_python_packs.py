"""What the first release's manual showed a Python pack importing and calling keeps working."""

from importlib import import_module

import pytest

from tests.support.battles import at_a_real_table, staged
from tests.support.rules import ruleset
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Time, Until
from wyrdhouse.battle.tracker.deeds import Deed
from wyrdhouse.battle.triggers import TURN_BEGINS, WOUNDED, Moment
from wyrdhouse.dice import Scripted
from wyrdhouse.rules.hooks import BoundHandler

NAMES = {
    "battle.actions": "Conduct Forecast",
    "battle.battle": "Battle",
    "battle.real": "RealTable",
    "battle.tracker.deeds": "Deed Deeds DEEDS SIDE_DEEDS BADGES SIDE_BADGES",
    "battle.triggers": "Moment SideMoment TRAIT_BEGINS TRAIT_ENDS MUST_MOVE",
    "dice": "Dice Player Why Seeded Scripted",
    "memo": "until_forgotten",
    "rules": "Kind Stat Count Term Hook Trigger",
}


@TURN_BEGINS.handler
def sulk(moment: Moment[Game]) -> None:
    game, model = moment.game, moment.model
    if moment.dice.d6(moment.why("temper", "sulks on a 1")) == 1:
        game.give(model, "condition.sulking", Until(Time.TURN_START, model.side))
        game.say("temper", f"{model.name} sulks.", model)
        model.counts["sulks"], game.progress.notes["sulker"] = 1, model.id


@pytest.mark.parametrize("module", NAMES)
def test_every_name_can_be_imported(module):
    assert set(NAMES[module].split()) <= vars(import_module(f"wyrdhouse.{module}")).keys()


@pytest.mark.parametrize("table", [staged, at_a_real_table])
def test_the_manuals_handler_runs(table):
    band = warband("reikland", "reikland-captain", rules=ruleset("madness"))
    with Scripted(temper=[1]) as dice:
        game = table(band, band, dice=dice)
        model = game.models["a1"]
        game.react(BoundHandler(sulk, "madness.temper", ""), Moment(game, model))
    assert model.held("condition.sulking")
    assert game.log.entries[-1].text == f"{model.name} sulks."


def test_an_event_gives_its_details_by_their_first_names():
    band = warband("reikland", "reikland-captain", rules=ruleset())
    game = staged(band, band)
    model, attacker = game.models.values()
    event = WOUNDED.event(game, model, attacker, "attack", 2)
    assert (event.other, event.about, event.amount) == (attacker, "attack", 2)


@pytest.mark.parametrize(("subject", "other"), [("a1", "b1"), ("a1", None), ("red", None)])
def test_a_deed_is_given_the_other_model_once_he_is_named(subject, other):
    roster = warband("reikland", "reikland-captain", rules=ruleset()).roster
    table = Tracked(ruleset(), roster.but(id="red"), roster.but(id="blue")).table
    named = []
    deed = Deed("taunt", "Taunted", named.append, "Whom?", "rare", is_countable=True)
    table.press((table.models | table.sides)[subject], deed, other)
    assert named == [table.models.get(other)]
    assert (deed.weight, deed.is_countable) == ("rare", True)
