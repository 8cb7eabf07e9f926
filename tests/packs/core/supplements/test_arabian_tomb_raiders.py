"""The special rules of the Arabian Tomb Raiders."""

import pytest

from tests.support.battles import legal, order
from tests.support.facing import facing, has
from tests.support.post_game import PostGame, having
from tests.support.warbands import warband
from wyrdhouse.campaign.trade.searches import RARE_ROLL
from wyrdhouse.combat.plan import against

LIST = "arabian-tomb-raiders"


@pytest.mark.parametrize(("kind", "hates"), [("sheikh", True), ("nomad-warrior", False)])
def test_only_heroes_hate_the_undead(kind, hates):
    with facing((LIST, kind), ("undead", "zombie")) as battle:
        him, zombie = (battle.models[each].effective for each in ("a1", "b1"))
        assert ("hating" in against(him, zombie)) is hates


@pytest.mark.parametrize(("men", "bonus"), [("nomad-warrior", 0), ("bedouin", 1), ("2 bedouin", 1)])
def test_bedouins_add_one_to_a_search(men, bonus):
    assert warband(LIST, "sheikh", men).sheets[0].tally(RARE_ROLL).value == bonus


def test_a_talented_slave_is_executed_and_the_rest_roll_again():
    game = PostGame(having(warband(LIST, "sheikh", "3 arabian-slave"), "w2", experience=1))
    game.play(advance=[6, 6, 1, 1])
    assert (len(game.a.warriors), game.warrior("w2").count, game.warrior("w2").advances) == (
        2,
        2,
        ("I",),
    )


def test_hit_and_run_shoots_after_a_run():
    with facing((LIST, "sheikh: bow, skill.arabian-hit-and-run"), at={"b1": (25, 10)}) as battle:
        order(battle, "a1", "run", [10, 17, 0])
        assert has(battle, "a1", "arabian-on-the-run")
        assert legal(battle, "shots", "a1")


def test_a_sand_worm_hides_in_the_open():
    with facing((LIST, "sheikh: skill.sand-worm"), at={"b1": (25, 10)}) as battle:
        order(battle, "a1", "hide", [10, 11, 0])
        assert battle.models["a1"].hidden
