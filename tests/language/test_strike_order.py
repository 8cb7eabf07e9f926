"""A club's tie-breaks in the order of blows, and blows that are struck at once."""

import pytest

from tests.support.battles import account, run, staged
from tests.support.fights import CHARGED, CHARGING, man, order, pair
from tests.support.rules import house_rule, ruleset
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse import combat, odds
from wyrdhouse.battle.reminders import reminders
from wyrdhouse.combat import EngagedFighter
from wyrdhouse.dice import Enumerator, Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.odds.rounds import Fight, FightState, Winner
from wyrdhouse.rules import STEP

LATER = ((), ())
BY_INITIATIVE = "  everyone.core.strike-order: {modifiers-: [charging]}"
# A hit and a wound on 4+. A third of wounds are critical, and roll twice; a third of those add 2.
FELLS = 1 / 4 * (2 / 3 * 1 / 3 + 1 / 3 * (2 / 3 * (1 - (4 / 6) ** 2) + 1 / 3 * (1 - (2 / 6) ** 2)))


def ties(written, *more):
    return house_rule("\n".join(["patch:", f"  strike-order.standard: {{ties: {written}}}", *more]))


def warriors(rules, count=1):
    return warband("reikland", f"{count} reikland-warrior: axe", rules=rules)


@pytest.mark.parametrize("keeps_strikes", [True, False])
def test_equals_strike_at_once_so_that_both_may_fall(keeps_strikes):
    def both_fall(rules):
        fight = pair("axe", "axe", rules)
        states = tuple(each.fighter.fresh for each in fight)
        rounds = Enumerator().odds(combat.fight_round, fight, states, keeps_strikes)
        return sum(chance for end, chance in rounds.items() if all(s.out for s in end.states))

    assert both_fall(ties("at once")) == pytest.approx(FELLS**2)
    assert both_fall(ruleset()) == 0


def test_nobody_is_helpless_against_a_blow_of_the_moment_in_which_he_falls():
    rules = ties("at-once")
    foes = (2,), (2,), (0, 1)
    fight = tuple(EngagedFighter(man("axe", rules), each) for each in foes)
    states = tuple(each.fighter.fresh for each in fight)
    with Scripted(to_hit=[4, 1, 1], to_wound=[4], injury=[3]) as dice:
        assert combat.fight_round(dice, fight, states).states[2].stance == "stunned"


def test_both_fall_in_a_simulated_battle_and_each_is_credited():
    band = warriors(ties("at-once"))
    with Scripted(to_hit=[4, 1, 4, 1], to_wound=[4, 4], injury=[6, 6]) as dice:
        battle = staged(band, band, dice=dice, a1=(10, 10), b1=(10, 11))
        battle.models.engage(battle.models["a1"], battle.models["b1"])
        run(battle, "close-combat")
    assert not battle.models.present
    assert "strikes back, as he falls" in account(battle)
    assert len({fact.by for fact in battle.progress.facts if fact.kind == "out-of-action"}) == 2
    assert battle.progress.acted["club.ours"]


def test_on_the_tracker_one_who_has_fallen_may_be_credited_with_his_killer():
    rules = ties("at-once")
    game = Tracked(rules, *[warriors(rules, 2).roster] * 2)
    game.did("a1", "out-of-action", "b1")
    game.did("b1", "out-of-action", "a1")
    felled = [fact for fact in game.report.facts if fact.kind == "out-of-action"]
    assert [fact.by for fact in felled] == [fact.who for fact in reversed(felled)]
    assert len(felled) == 2


def test_a_duel_may_end_with_no_winner():
    def neither(rules):
        found = odds.duel(man("axe", rules), man("axe", rules, "B"))
        return 1 - found.first - found.second

    assert neither(ties("at-once")) > 0.01
    assert neither(ruleset()) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("written", "first", "second", "expected"),
    [
        ("[WS, roll-off]", "mace", "WS4, mace", "BA"),
        ("[WS, roll-off]", "mace", "mace", "(AB)"),
        ("[WS]", "I4, mace", "WS9, mace", "AB"),
        ("[ws, S]", "S4, mace", "mace", "AB"),
        ("[WS >= 5]", "WS4, mace", "WS5, mace", "BA"),
        ("[wields.sword, WS]", "sword", "WS4, mace", "AB"),
        ("[not has.heavy-armour]", "mace, heavy armour", "mace", "BA"),
    ],
)
def test_tie_breaks_are_tried_in_turn(written, first, second, expected):
    assert order(first, second, ties(written), LATER) == expected


def test_chargers_strike_by_initiative_and_win_ties():
    rules, charge = ties("[charging, roll-off]", BY_INITIATIVE), (CHARGING, CHARGED)
    assert order("mace", "I4, mace", rules, charge) == "BA"
    assert order("mace", "mace", rules, charge) == "AB"
    assert order("mace", "I4, mace", ruleset(), charge) == "AB"


@pytest.mark.parametrize(("turn", "winner"), [(0, Winner.FIRST), (1, Winner.SECOND)])
def test_in_the_odds_a_tie_goes_to_whoever_has_the_turn(turn, winner):
    rules = ties("own-turn")
    fight = Fight([man("axe", rules)], [man("axe", rules, "B")])
    now = FightState(fight, turn, tuple(each.fresh for each in fight.fighters))
    assert Enumerator().odds(Fight.go_on, now)[winner] == pytest.approx(FELLS)


@pytest.mark.parametrize("side", [0, 1])
def test_in_a_battle_a_tie_goes_to_whoever_has_the_turn(side):
    band = warriors(ties("own-turn"))
    with Scripted(to_hit=[4, 1], to_wound=[4], injury=[6]) as dice:
        battle = staged(band, band, dice=dice, a1=(10, 10), b1=(10, 11))
        battle.progress.active = (battle.progress.order[side],)
        battle.models.engage(battle.models["a1"], battle.models["b1"])
        run(battle, "close-combat")
    assert [model.side for model in battle.models.present] == [*battle.progress.active]


def test_the_tracker_states_the_clubs_order():
    def lines(rules):
        table = Tracked(rules, *[warriors(rules).roster] * 2).table
        return {line.title: line.text for line in reminders(table, rules.get(STEP, "close-combat"))}

    assert lines(ties("[WS, at-once]"))["Strike order"] == (
        "At equal Initiative, the higher WS strikes first; "
        "failing that, they strike at once, and both may fall."
    )
    assert "Strike order" not in lines(ruleset())


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("[roll-off, WS]", "settles every tie"),
        ("[charger]", "'charger' should be a characteristic.*charging"),
        ("[WS > D6]", "'D6' cannot be used here"),
    ],
)
def test_a_fault_is_named_with_its_line(written, cause):
    with pytest.raises(InputError, match=f"club.yaml.*5.*{cause}"):
        ties(written)
