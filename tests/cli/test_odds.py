import json

import pytest

from tests.support.commands import wyrdhouse


def said(line):
    done = wyrdhouse(f"odds {line}")
    assert done.status == 0, done.err
    return done.out


def answer(line):
    return json.loads(said(f"{line} --json"))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("table", "Serious injuries"),
        ("table 'serious injuries'", "13.89%  Dead"),
        ("test Ld8 Ld", "72.22%"),
        ("explore 2", "2 shards"),
        ("rare 'lucky charm'", "72.22%"),
        ("kit reikland/youngblood sword --gold 3", "Mace, Dagger"),
        ("compare 'A2, sword, frenzy' '' --attack --rules buckner.frenzy", "buckner.frenzy: "),
    ],
)
def test_each_command_answers_in_words_and_in_json(line, words):
    assert words in said(line)
    assert answer(line)


def test_an_attack_and_a_shot_give_figures_and_reasons():
    assert answer("attack sword mace")["standing"] == pytest.approx(0.75)
    assert "To hit 5+: BS3 needs 4, Cover -1" in said("shot bow '' --range=5 --cover")


def test_a_duel_that_nobody_can_win_says_so():
    assert "Nobody can win" in said("duel T9 T9")


def test_his_enemies_can_charge():
    charging, charged = answer("duel mace mace"), answer("duel mace mace --charged")
    assert charged["first"] == pytest.approx(charging["second"])


def test_a_spell_gives_the_chance_of_casting():
    line = "spell sorcery warpfire 'heavy armour, helmet'"
    assert "It is cast 58.33% of the time." in said(line)
    assert answer(line)["cast"] == pytest.approx(21 / 36)
