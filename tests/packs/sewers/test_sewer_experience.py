"""The sewers' own track, and its levels."""

from tests.support.post_game import PostGame, fell, having
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.form import absentees, check_report
from wyrdhouse.battle.scenarios import circumstances
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.tracks import track_positions

TRACK = "sewer-experience"


def rat_hunt(rules, setting="sewers"):
    """The Captain survives, and fells two Skaven."""
    enemy = warband("skaven", "assassin-adept", "2 verminkin", rules=rules)
    return PostGame(
        reikland(rules=rules), fell("b/w2", "w1", amount=2), enemy=enemy, setting=setting
    )


@rule_check("sewers.tunnels")
def test_a_battle_may_be_fought_in_the_sewers(rules):
    game = rat_hunt(rules)
    check_report(game.report, [game.band, Band(rules, game.b)])
    carnival = warband("carnival-of-chaos", "carnival-master", "plague-cart", rules=rules)
    assert absentees(carnival, circumstances(rules, "skirmish", "sewers")) == ("w2",)
    assert absentees(carnival, circumstances(rules, "skirmish", "street")) == ()


@rule_check("sewers.experience")
def test_surviving_and_felling_two_skaven_earns_five(rules):
    game = rat_hunt(rules).play()
    assert (game.warrior().tracks, game.warrior().experience) == ({TRACK: 5}, 23)
    assert game.warrior("w2").tracks == {TRACK: 1}
    assert game.play(side="b", injury=[3, 3]).b.warrior("w1").tracks == {}
    assert rat_hunt(rules, "street").play().warrior().tracks == {}


def test_a_setting_gives_the_misprinted_two():
    rules = ruleset("sewers.experience", settings=["sewers.experience:skaven=2"])
    assert rat_hunt(rules).play().warrior().tracks == {TRACK: 7}


@rule_check("sewers.levels")
def test_each_level_has_its_title(rules):
    game = rat_hunt(rules).play()
    titles = [each.title for sheet in game.band.sheets for each in track_positions(sheet)[1:]]
    assert titles == ["Tried", "In mortal fear"]


def test_nought_to_five_is_two_skills_and_one_that_he_has_is_rolled_again():
    rules = ruleset("sewers.control,sewers.agile,sewers.nightsight,sewers.watchful-eye")
    game = rat_hunt(rules).play(sewer_skill=[3, 3, 1])
    assert game.traits() == ["skill.nightsight", "skill.control"]


def test_a_group_rolls_on_its_own_chart():
    band = reikland(rules=ruleset("sewers.nerves-of-steel,sewers.sure-feet"))
    game = PostGame(having(band, "w2", tracks={TRACK: 2}), setting="sewers").play(sewer_skill=[2])
    assert game.traits("w2") == ["skill.sure-feet"]
