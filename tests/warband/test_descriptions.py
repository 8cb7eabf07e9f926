"""Changes to a roster in words: alone, and beside a line of the record."""

import pytest

from tests.support.warbands import gear, reikland
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.descriptions import describe_all, describe_beside
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Band

DODGE, SWORD, HELMET = HeldTrait(ref="skill.dodge"), gear("sword"), gear("helmet")


def pikes():
    roster = (band := reikland("sword, helmet", "3 reikland-warrior: sword")).roster
    names = zip(roster.warriors, ("Greta", "The Pikes"), strict=True)
    warriors = tuple(warrior.but(name=name) for warrior, name in names)
    return Band(band.rules, roster.but(warriors=warriors, stash=(SWORD,) * 3, wyrdstone=3))


@pytest.mark.parametrize(
    ("effect", "sentence"),
    [
        (fx.Gain(warrior="w1", trait=DODGE), "Greta gains Dodge"),
        (
            fx.Gain(warrior=None, trait=DODGE.but(battles=2)),
            "The warband gains Dodge for 2 battles",
        ),
        (fx.Equip(warrior="w2", gear=HELMET), "The Pikes: takes Helmet"),
        (fx.Unequip(warrior=None, gear=SWORD), "The stash loses Sword"),
        (fx.Leave(warrior="w1", fate="dead"), "Greta leaves the roster (dead)"),
        (fx.Leave(warrior="w2", fate="dead", count=1), "The Pikes: -1 model (dead)"),
        (fx.MissGames(warrior="w1", games=-1), "Greta has 1 game less to miss"),
        (fx.Amend(warrior="w1", field="notes", value=""), "Greta: notes cleared"),
    ],
)
def test_an_effect_alone_is_a_whole_sentence(effect, sentence):
    assert describe_all([effect], pikes()) == [sentence]


@pytest.mark.parametrize(
    ("line", "effects", "unsaid"),
    [
        ("Greta learns Dodge", [fx.Gain(warrior="w1", trait=DODGE)], []),
        ("Somebody learns Dodge", [fx.Gain(warrior="w1", trait=DODGE)], ["Greta gains Dodge"]),
        ("Margreta: Dodgers", [fx.Gain(warrior="w1", trait=DODGE)], ["Greta gains Dodge"]),
        (
            "Greta: Dodge",
            [fx.Gain(warrior="w1", trait=DODGE.but(battles=1))],
            ["gains Dodge for 1 battle"],
        ),
        ("Greta: Dead", [fx.Leave(warrior="w1", fate="dead")], ["leaves the roster"]),
        ("Sold 3 shards", [fx.Wyrdstone(amount=-3), fx.Gold(amount=60)], ["+60 gc"]),
        ("An errand", [fx.Gold(amount=0)], []),
        (
            "Greta: Robbed",
            [fx.Unequip(warrior="w1", gear=g) for g in (SWORD, HELMET)],
            ["no longer has Sword, Helmet"],
        ),
        (
            "From the stash to The Pikes: Sword",
            [*[fx.Unequip(warrior=None, gear=SWORD)] * 3, fx.Equip(warrior="w2", gear=SWORD)],
            ["The stash loses 3 × Sword"],
        ),
        (
            "A recruit",
            [
                fx.Unequip(warrior="w2", gear=SWORD),
                fx.Equip(warrior="w2", gear=SWORD.but(bound=True)),
            ],
            [],
        ),
    ],
)
def test_beside_a_line_only_what_it_has_not_said_is_told(line, effects, unsaid):
    assert describe_beside(line, effects, pikes()) == unsaid
