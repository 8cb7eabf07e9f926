import pytest
from hypothesis import given
from hypothesis import strategies as st

from wyrdhouse.dice import (
    D6,
    D66,
    TWO_D6,
    Answer,
    Asked,
    Enumerator,
    Finished,
    Number,
    Option,
    Pick,
    RandomPlayer,
    Replay,
    Roll,
    RollLabel,
    Row,
    Scripted,
    ScriptError,
    Seeded,
    Table,
    Waiting,
    replay,
)
from wyrdhouse.errors import InputError

HIT = RollLabel("hit", "To hit")
FATE = RollLabel("fate/greta", "Greta: fate")


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("D6", [4], 4),
        ("2d6 + 1", [2, 3], 6),
        ("5D6x5", [1] * 5, 25),
        ("D3-1", [1], 0),
        ("7", [], 7),
    ],
)
def test_a_roll_totals_its_faces_and_prints_as_it_parses(text, faces, total):
    roll = Roll.parse(text)
    assert roll.total(faces) == total
    assert Roll.parse(str(roll)) == roll


@given(st.text("0123456789dD+-x ", max_size=12))
def test_any_text_is_a_roll_or_is_refused(text):
    try:
        roll = Roll.parse(text)
    except InputError as error:
        assert repr(text) in str(error)  # noqa: PT017
    else:
        assert Roll.parse(str(roll)) == roll


def test_chances():
    assert Roll.parse("4D6").chances()[14] == pytest.approx(146 / 1296)
    assert len(D66.chances()) == 36


def test_a_seed_fixes_the_dice():
    throws = [Seeded(seed).throw(Roll(20), HIT) for seed in ("a", "a", "b")]
    assert throws[0] == throws[1] != throws[2]


def test_a_script_must_be_used_exactly():
    with pytest.raises(ScriptError, match="nothing is scripted for hit"):
        Scripted().d6(HIT)
    with pytest.raises(ScriptError, match="not used"), Scripted(hit=[1, 2]) as dice:
        dice.d6(HIT)


def one_attack(dice, hits, need):
    return hits + dice.test(need, HIT)


def test_enumerating_a_fold_gives_the_binomial():
    odds = Enumerator().odds(lambda dice: dice.fold(one_attack, 0, [4, 4, 4]))
    assert odds == pytest.approx({0: 1 / 8, 1: 3 / 8, 2: 3 / 8, 3: 1 / 8})


def test_enumerating_follows_branches_that_roll_different_dice():
    table = Table(D6, (Row(1, 2, "down"), Row(3, 6, "out")))

    def attack(dice):
        return dice.table(table, FATE, 1) if dice.step(one_attack, 0, 5) else "missed"

    assert Enumerator().odds(attack) == pytest.approx(
        {"missed": 2 / 3, "down": 1 / 18, "out": 5 / 18}
    )


def procedure(asked):
    score = asked.roll(TWO_D6, HIT)
    return score, asked.choose(FATE, [Option("a", "A", "stay"), Option("b", "B", "flee")])


def test_a_procedure_stops_at_each_open_question():
    first = replay(procedure, [])
    second = replay(procedure, first.answered(Answer("hit", [3, 4])))
    assert isinstance(second, Waiting)
    done = replay(procedure, second.answered(Answer("fate/greta", "b")))
    assert isinstance(done, Finished)
    assert done.result == (7, "flee")


@pytest.mark.parametrize(
    "answer", [Answer("fate/greta", "a"), Answer("hit", [3]), Answer("hit", [3, 7])]
)
def test_a_stale_or_illegal_answer_is_refused(answer):
    with pytest.raises(InputError):
        replay(procedure, []).answered(answer)


def test_answers_that_no_longer_fit_are_set_aside_and_asked_again():
    waiting = replay(procedure, [Answer("hit", [1, 1]), Answer("old-key", "a")])
    assert waiting.question.why == FATE
    assert waiting.stale == (Answer("old-key", "a"),)


def test_a_stand_in_answers_for_one_person_and_the_other_is_asked():
    replaying = Replay(lambda who, question: [6, 6] if who == "bot" else None)
    bot, greta = Asked(replaying, "bot"), Asked(replaying, "greta")

    def both():
        return bot.roll(TWO_D6, HIT), greta.roll(TWO_D6, HIT)

    waiting = replaying.run(both)
    assert waiting.who == "greta"
    assert replaying.run(both, waiting.answered(Answer("hit", [1, 2]))).result == (12, 3)


def test_a_run_inside_another_leaves_the_outer_answers_alone():
    replaying = Replay()
    asked = Asked(replaying)

    def outer():
        return replaying.run(lambda: procedure(asked)), asked.roll(TWO_D6, HIT)

    inner, score = replaying.run(outer, [("hit", [3, 4])]).result
    assert (inner.question.why, score) == (HIT, 7)


def test_a_random_player_covers_the_legal_answers():
    player = RandomPlayer(1)
    pick = Pick(FATE, [Option(c, c, c) for c in "abc"], 1, 2)
    assert {len(player.ask(pick)) for _ in range(30)} == {1, 2}
    assert {player.ask(Number(FATE, 2, 4)) for _ in range(30)} == {2, 3, 4}
