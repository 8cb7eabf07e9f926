"""Insanity points, the test of sanity, and what an insanity does to a roster."""

import pytest

from tests.support.madness import four_dice
from tests.support.post_game import PostGame, fact, fell, having, used
from tests.support.rules import rule_check, ruleset
from tests.support.trading import heroes, on_offer
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.facts import HAPPENED, FactEvent
from wyrdhouse.battle.form import fact_questions
from wyrdhouse.dice import Scripted
from wyrdhouse.odds.tables import chart
from wyrdhouse.packs.madness.insanity import INSANITY, Insanity
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.tracks import track_positions

FRIGHT = fact("failed-fear-test", "w1")
FAILS, FOR_GOOD, NEXT_BATTLE = [6, 6], [6], [2]
POINTS = "madness.points"
GOING_MAD = "madness.points,madness.duration"


def points(game, warrior_id="w1"):
    return game.warrior(warrior_id).tracks.get("insanity", 0)


def at(band, count, warrior_id="w1"):
    return having(band, warrior_id, tracks={"insanity": count})


def gone_mad(rules, score, *further, gear="", duration=FOR_GOOD, **script):
    band = at(reikland(gear, "reikland-champion", rules=rules), 6)
    script.update(sanity=FAILS, duration=duration, insanity=[*four_dice(score), *further])
    return PostGame(band, FRIGHT).injuries(**script)


@rule_check("madness.track")
def test_a_hero_keeps_a_track_of_ninety_boxes(rules):
    band = at(reikland(rules=rules), 6)
    assert len(track_positions(band.sheet("w1"))) == 2
    _, track = track_positions(band.sheet("w1"))
    assert (track.marked, track.level, track.next_level, track.boxes) == (6, 0, 7, 90)
    assert len(track_positions(band.sheet("w2"))) == 1


def test_he_retires_when_the_track_is_full():
    band = at(reikland("", "reikland-champion", rules=ruleset("madness")), 89)
    game = PostGame(band, FRIGHT.but(amount=2), fell("w1")).play()
    assert (game.a.find("w1"), game.a.leader) == (None, "w2")


def test_settings_add_groups_and_move_the_levels():
    rules = ruleset("madness", settings=["madness.track:who=groups", "madness.track:levels=1,8,15"])
    band = warband("orc-mob", "orc-boss", "goblin-warrior", "orc-boy", rules=rules)
    game = PostGame(band, *(fact("poisoned", f"w{n}") for n in (1, 2, 3))).injuries(sanity=[1, 1])
    assert [points(game, f"w{n}") for n in (1, 2, 3)] == [0, 1, 0]


@rule_check(POINTS)
def test_what_gives_a_point(rules):
    def gained(*facts, **script):
        return points(PostGame(reikland(rules=rules), *facts).injuries(**script))

    assert gained(fact("poisoned", "w1"), fact("critical-wound", "w1")) == 2
    assert gained(FRIGHT.but(amount=3)) == 3
    assert gained(used("w1", "mandrake-root"), used("w1", "net"), mandrake_root=[3, 4]) == 1
    spells = ("lifestealer", "dark-blood", "touch-of-onogal", "fires-of-uzhul")
    cast = (fact("spell-cast", "w1", about=f"spell.{each}") for each in spells)
    assert list(map(gained, cast)) == [1, 1, 1, 0]


def test_a_point_taken_in_battle_is_not_counted_again():
    band = at(reikland(rules=ruleset("madness")), 6)
    sheet = band.sheet("w1")
    with Scripted(sanity=FAILS, duration=NEXT_BATTLE, insanity=four_dice(20)) as dice:
        happened = FactEvent(sheet, FRIGHT, dice, dice, frozenset())
        effects = [effect for _, effect in HAPPENED.fire(sheet, happened)]
    game = PostGame(band, FRIGHT.but(settled=True), effects=effects).injuries()
    assert (points(game), game.warrior().traits) == (
        7,
        (HeldTrait(ref="condition.alcohol", battles=1),),
    )


@rule_check("madness.injuries")
def test_two_injuries_give_points_in_place_of_their_effects(rules):
    nervous = PostGame(reikland(rules=rules), fell("w1")).injuries(injury=[3, 3])
    assert (points(nervous), nervous.sheet().profile.I) == (1, 4)
    mad = PostGame(reikland(rules=rules), fell("w1")).injuries(injury=[2, 4, 3])
    assert (points(mad), mad.traits()) == (3, [])


def test_the_sawbones_has_no_brain_injury_to_treat():
    def treats_his_head(packs):
        band = heroes(2, rules=ruleset(f"buckner.sawbones,{packs}"), gold=20)
        game = PostGame(band, fell("w1")).injuries(injury=[3, 3])
        return "w1" in on_offer(game, "rare-items")

    assert (treats_his_head(""), treats_his_head("madness")) == (True, False)


def test_the_form_asks_about_animals_only_of_one_who_dotes_on_them():
    band = reikland("condition.fluffy", "reikland-champion", rules=ruleset("madness"))
    asked = fact_questions(band, [band], "skirmish", "street")
    assert [each.who.warrior for each in asked if each.kind.id == "attacked-by-animal"] == ["w1"]


def test_those_without_the_track_suffer_the_usual_effects():
    rules = ruleset("madness,buckner.hired-sword-injuries")
    band = warband("orc-mob", "orc-boss", "pit-fighter", rules=rules)
    game = PostGame(band, fell("w1"), fell("w2")).injuries(injury=[3, 3, 3, 3])
    assert game.traits() == game.traits("w2") == ["injury.nervous-condition"]


@rule_check("madness.exempt", beside=POINTS)
def test_a_vampire_and_a_slayer_gain_none(rules):
    def gained(*warriors):
        return points(PostGame(warband(*warriors, rules=rules), FRIGHT).injuries())

    assert gained("undead", "vampire") == gained("dwarf-treasure-hunters", "troll-slayer") == 0
    assert gained("beastmen-raiders", "bestigor") == gained("orc-mob", "orc-boss") == 0
    assert gained("undead", "dreg") == gained("cult-of-the-possessed", "magister") == 1
    assert gained("carnival-of-chaos", "carnival-brute") == 0
    assert gained("restless-dead", "restless-necromancer") == 1


@rule_check("madness.half-rate", beside=f"{POINTS},madness.test")
def test_a_necromancer_tests_at_his_fourteenth_point(rules):
    band = warband("undead", "necromancer", rules=rules)
    assert points(PostGame(at(band, 6), FRIGHT.but(amount=7)).injuries()) == 13
    assert points(PostGame(at(band, 13), FRIGHT).injuries(sanity=[1, 1])) == 14


@rule_check("madness.test", beside=POINTS)
def test_six_points_bring_no_test_and_seven_bring_one(rules):
    band = reikland(rules=rules)
    assert points(PostGame(at(band, 5), FRIGHT).injuries()) == 6
    assert PostGame(at(band, 6), FRIGHT).injuries(sanity=[4, 4]).traits() == []


def test_the_table_has_a_result_for_each_score():
    rules = ruleset("madness")
    scores = {insanity.score: insanity.id for insanity in rules.all(INSANITY)}
    assert sorted(scores) == list(range(4, 25))
    chances = Insanity.roll_in(rules).chances()
    assert (scores[14], chances[14]) == ("panzaism", pytest.approx(146 / 1296))


def patched(change):
    return ruleset("madness", pack=f"id: club\nrules:\n  ours:\n    patch:\n      {change}")


def test_a_club_changes_the_roll_for_the_kind_of_insanity():
    rules = patched("insanity-table.usual: {roll: 2D10}")
    band = at(reikland("", "reikland-champion", rules=rules), 6)
    game = PostGame(band, FRIGHT).injuries(sanity=FAILS, duration=FOR_GOOD, insanity=[10, 10])
    assert game.traits() == ["condition.alcohol"]
    odds = chart(rules, "insanity")
    assert (odds.roll, odds.lines[-1].chance) == ("2D10", pytest.approx(1 / 100))
    assert "club.ours" in odds.rules


@pytest.mark.parametrize(
    ("rolled", "faces", "turns", "battles"),
    [
        ("{rows: {2-3: {battles: D6}}}", [2, 5], None, 5),
        ("{rows: {1: {turns: 2D6}}}", [1, 4, 5], 9, None),
        ("{roll: D3}", [3], None, 1),
    ],
)
def test_a_club_changes_how_long_it_lasts(rolled, faces, turns, battles):
    game = gone_mad(patched(f"insanity-duration.usual: {{chart: {rolled}}}"), 20, duration=faces)
    assert [(held.turns, held.battles) for held in game.warrior("w1").traits] == [(turns, battles)]


def test_one_that_he_has_is_rolled_again_and_so_is_a_leaders_plot_against_himself():
    again = [*four_dice(15), *four_dice(20)]
    game = gone_mad(ruleset("madness"), 12, *again, gear="condition.fear-of-rats")
    assert game.traits() == ["condition.fear-of-rats", "condition.alcohol"]


def test_a_result_that_is_off_leaves_him_sane():
    assert gone_mad(ruleset("madness,-madness.alcohol"), 20).traits() == []


@rule_check("madness.duration", beside=f"{POINTS},madness.alcohol")
def test_an_insanity_expires_by_itself(rules):
    for duration, battles in ([1, 4], 1), ([3], 1), ([5], 2):
        band = gone_mad(rules, 20, duration=duration).band
        band = PostGame(band, absent=["w1"]).injuries().band
        for _ in range(battles):
            assert str(band.sheet("w1").profile) == "4 3 3 3 3 1 3 1 8"
            band = PostGame(band).injuries().band
        assert str(band.sheet("w1").profile) == "4 4 4 3 3 1 4 1 8"


@rule_check("madness.amnesia", beside=GOING_MAD)
def test_amnesia_hides_skills_while_it_lasts(rules):
    skills = "skill.dodge, skill.sprint, skill.leap"
    game = gone_mad(rules, 4, gear=skills, duration=NEXT_BATTLE, amnesia=[2, 3, 1])
    every = {"has.dodge", "has.sprint", "has.leap"}
    assert game.sheet().facts & every == {"has.sprint"}
    assert PostGame(game.band).injuries().sheet().facts >= every


@rule_check("madness.alcohol", beside=GOING_MAD)
def test_alcohol_dulls_him(rules):
    assert str(gone_mad(rules, 20).sheet().profile) == "4 3 3 3 3 1 3 1 8"


@rule_check("madness.panzaism", beside=GOING_MAD)
def test_panzaism_or_quixotism(rules):
    assert "has.immune-to-fear" in gone_mad(rules, 14, 3).sheet().facts
    assert "has.frenzy" in gone_mad(rules, 14, 4).sheet().facts


@rule_check("madness.personalities", beside=GOING_MAD)
def test_he_takes_another_profile(rules):
    assert str(gone_mad(rules, 21, 1).sheet().profile) == "5 3 3 3 3 1 4 1 5"
    wizard = gone_mad(rules, 21, 3, spell=[1])
    assert wizard.warrior().traits[0].about == "spell.fires-of-uzhul"


@rule_check("madness.heroic-idiocy", beside=f"{GOING_MAD},madness.exempt")
def test_a_heroic_idiot_gains_experience_and_no_points(rules):
    game = PostGame(gone_mad(rules, 13).band, FRIGHT, fact("standing", "w1")).play()
    assert (points(game), game.warrior().experience) == (7, 22)


@rule_check("madness.megalomania", beside=GOING_MAD)
def test_a_megalomaniac_gains_two_for_surviving(rules):
    assert PostGame(gone_mad(rules, 23).band).play().warrior().experience == 23


@rule_check("madness.flesh-wound", beside=GOING_MAD)
def test_a_flesh_wound_catches_up_with_him(rules):
    band = gone_mad(rules, 19, duration=NEXT_BATTLE).band
    assert band.sheet("w1").profile.W == 2
    assert PostGame(band).injuries().traits() == []
    assert PostGame(band, fact("wounded", "w1")).injuries(injury=[2, 2]).traits() == [
        "injury.leg-wound"
    ]


@rule_check("madness.hallucinations", beside=GOING_MAD)
def test_the_true_city_leaves_claustrophobia_for_good(rules):
    band = gone_mad(rules, 11, 6, duration=NEXT_BATTLE).band
    assert PostGame(band).injuries().warrior().traits == (
        HeldTrait(ref="condition.claustrophobia"),
    )


@rule_check("madness.bonkers", beside=GOING_MAD)
def test_completely_bonkers_leaves_the_roster(rules):
    game = gone_mad(rules, 24, duration=NEXT_BATTLE)
    assert (game.a.find("w1"), game.a.leader) == (None, "w2")
