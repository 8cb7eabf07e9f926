"""Rules written as data move the exact odds, by as much as was worked out by hand."""

import pickle
import subprocess
import sys

import pytest

from tests.support.battles import staged
from tests.support.fights import attack, man, shot
from tests.support.rules import house_rule, ruleset
from tests.support.warbands import warband
from wyrdhouse import combat, odds
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.battle import turns
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.dice import Seeded
from wyrdhouse.odds.language import events
from wyrdhouse.odds.language.scope import OF_THE_TABLE

# With no critical hits, a human's blow on another wounds 1 time in 4 and fells 1 time in 12.
PLAIN = "modifiers: [{stat: critical-faces, set: 0}]"
WOUNDS, FELLS = 1 / 4, 1 / 12
HARMLESS = "A0"


def club(*reactions, more=""):
    """The skill Knack has those reactions."""
    knack = f"skill.knack: {{name: Knack, lists: [combat], reacts: [{', '.join(reactions)}]}}"
    return house_rule(PLAIN, "add:", f"  {knack}", f"  {more}")


def duel(first, second, rules, **options):
    return odds.duel(man(first, rules), man(second, rules, "B"), **options)


def hurt(found):
    return pytest.approx(1 - found.standing)


def test_with_no_reaction_a_blow_is_plain():
    found = attack("sword, knack", "", club())
    assert (hurt(found), found.out_of_action) == (WOUNDS, pytest.approx(FELLS))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reaction", "chance"),
    [
        ("{event: battle-begins, do: {boost: {S: 1}}}", 1 / 2 * 4 / 6),
        ("{event: turn-begins, do: {boost: {S: D2}, until: turn-ends}}", 1 / 2 * 4.5 / 6),
        ("{event: round-begins, do: {give: skill.mighty-blow}}", 1 / 2 * 4 / 6),
        ("{event: round-begins, do: {roll: D6, rows: {6: {boost: {S: 2}}}}}", (5 * 3 + 5) / 72),
        ("{event: round-begins, do: {test: Ld, failed: {mark: dazed}}}", 21 / 36 * WOUNDS),
        ("{event: round-begins, do: {hit: 1, strength: 4, to: each foe}}", 1 - 1 / 3 * 3 / 4),
        ("{event: hits, do: {become: stunned, if_worse: true, to: other}}", 1 / 2),
        ("{event: attacks, when: hits = 0, do: {strike: 1}, uses: 1}", WOUNDS + WOUNDS / 2),
        ("{event: round-ends, when: WS > 3, do: {lose: {wounds: 1}, to: each foe}}", WOUNDS),
        ("{event: round-ends, when: WS = 3, do: {lose: {wounds: 1}, to: each foe}}", 1),
        ("{event: charges, do: {boost: {S: 3}}}", WOUNDS),
    ],
)
def test_an_attackers_reaction(reaction, chance):
    found = attack("sword, knack", "", club(reaction))
    assert (hurt(found), found.left_out, found.samples) == (chance, (), None)


@pytest.mark.parametrize(
    ("reaction", "chance"),
    [
        ("{event: about-to-be-injured, do: {roll: D6, rows: {5+: cancel}}}", FELLS * 4 / 6),
        ("{event: about-to-fall, do: [cancel, {become: stunned}]}", 0),
        ("{event: downed, do: {become: out-of-action}}", WOUNDS),
        ("{event: is-charged, do: {boost: {T: 1}}}", 1 / 2 * 2 / 6 / 3),
        ("{event: is-charged, do: {strike: 1, automatic: true}}", FELLS / 2),
        ("{event: is-charged, do: {take: item.sword, to: other}}", 1 / 2 * 2 / 6 * 5 / 6 / 3),
    ],
)
def test_a_defenders_reaction(reaction, chance):
    found = attack("sword", "mace, knack", club(reaction), charging=True)
    assert found.out_of_action == pytest.approx(chance)


def test_the_rule_that_acted_is_named():
    rules = club("{event: charges, do: {boost: {S: 1}}}")
    assert "club.ours" in attack("sword, knack", "", rules, charging=True).rules


def test_a_shot_and_a_spell_bring_their_events():
    rules = club("{event: is-hit, when: shooting, do: {become: stunned}}")
    assert hurt(shot("bow", "knack", rules=rules)) == 1 / 2
    assert hurt(attack("sword", "knack", rules)) == WOUNDS
    rules = club("{event: wounded, when: spell, do: {become: out-of-action}}")
    found = odds.spell(man("", rules), "fires of uzhul", man("knack", rules))
    assert found.out_of_action == pytest.approx(21 / 36 * 4 / 6)


@pytest.mark.parametrize(
    ("event", "shooter", "target"),
    [("declares-shot", "bow, knack", ""), ("about-to-be-shot", "bow", "knack")],
)
def test_a_shot_may_be_stopped(event, shooter, target):
    rules = club(f"{{event: {event}, do: {{roll: D6, needs: 4, failed: cancel}}}}")
    assert hurt(shot(shooter, target, rules=rules)) == WOUNDS / 2


def test_a_shot_is_aimed_after_what_comes_before_it():
    rules = club("{event: declares-shot, when: item.bow, do: {boost: {BS: 1}}}")
    assert hurt(shot("bow, knack", "", rules=rules)) == 4 / 6 / 2


def test_one_who_explodes_may_take_his_killer_with_him():
    rules = club("{event: fallen, do: {hit: 1, strength: 5, to: each model within 2}}")
    found = duel("sword", f"{HARMLESS}, knack", rules)
    assert (found.neither, found.endless) == (pytest.approx(5 / 6 / 3), 0)


@pytest.mark.parametrize(
    ("until", "rounds"), [("round-ends", 1), ("his-next-turn", 2), ("3 rounds", 3), ("2 turns", 5)]
)
def test_a_gift_lasts_as_long_as_it_says(until, rounds):
    """Only with his boost can he hurt the other, and each wound is the last."""
    rules = club(
        f"{{event: charges, do: {{boost: {{A: 1}}, until: {until}}}}}",
        "{event: wounds, do: {become: out-of-action, to: other}}",
    )
    found = duel(f"{HARMLESS}, sword, knack", HARMLESS, rules)
    assert found.first == pytest.approx(1 - (1 - WOUNDS) ** rounds)


@pytest.mark.parametrize(("uses", "chance"), [("uses: 2", 3 / 4), ("uses: 1, per: turn", 1)])
def test_uses_run_out(uses, chance):
    fell = "{roll: D6, rows: {4+: {become: out-of-action, to: each foe}}}"
    rules = club(f"{{event: round-begins, {uses}, do: {fell}}}")
    assert duel(f"{HARMLESS}, knack", HARMLESS, rules).first == pytest.approx(chance)


def test_wounds_that_come_back_keep_him_up():
    rules = club("{event: round-ends, do: {gain: {wounds: 1}}}")
    assert duel("sword", f"{HARMLESS} W2, knack", rules).endless == 1


def test_a_step_of_the_turn_runs():
    storm = (
        "{for: each warrior, when: has.knack, do: {roll: D6, rows: {1: {become: out-of-action}}}"
    )
    rules = club(more=f"step.storm: {storm}, follows: close-combat}}")
    # The charger's turn comes first, so he is the first to roll.
    found = duel(f"{HARMLESS}, knack", f"{HARMLESS}, knack", rules)
    assert found.second == pytest.approx(6 / 11)


def test_a_roll_for_the_battle_is_made_once():
    rain = "{roll: D6, rows: {1-2: {boost: {S: -1}}}}"
    rules = house_rule(PLAIN, f"reacts: [{{event: battle-begins, for: battle, do: {rain}}}]")
    assert hurt(attack("sword", "", rules)) == 1 / 2 * (1 / 3 * 2 / 6 + 2 / 3 * 3 / 6)


def test_a_choice_is_the_suggested_one_and_the_answer_says_so():
    rage = "{event: round-begins, do: {may: 'Rage?', usually: '%s', do: {boost: {S: 1}}}}"
    found = attack("sword, knack", "", club(rage % "yes"))
    assert hurt(found) == 1 / 3
    assert found.cautions == ("In Knack, each choice is the suggested one.",)
    assert hurt(attack("sword, knack", "", club(rage % "no"))) == WOUNDS


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reaction", "is_named"),
    [
        ("{event: fells, do: {gain: {gold: 5}}}", True),
        ("{event: wounds, do: [{boost: {I: 1}}, {move: 2, to: other}]}", True),
        ("{event: charges, do: {boost: {S: 1}, to: each friend within 6}}", True),
        ("{event: turn-begins, do: {hit: 1, to: random enemy}}", True),
        ("{event: charges, when: gold > 10, do: {boost: {S: 1}}}", True),
        ("{event: about-to-be-charged, do: cancel}", False),
        ("{event: declares-charge, do: cancel}", True),
        ("{event: fells, when: other.is.undead, do: {gain: {gold: 5}}}", False),
        ("{event: runs, do: {hit: 1}}", False),
        ("{event: shoots, do: {move: 2}}", False),
        ("{event: fells, do: {say: Hurrah}}", False),
    ],
)
def test_what_a_fight_cannot_follow_is_named(reaction, is_named):
    assert duel("sword, knack", "sword", club(reaction)).left_out == ("club.ours",) * is_named


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "packs"),
    [
        ("spear, shield", "fearsome, two maces", ""),
        ("orc mob/troll", "W2 S5 T4, flail, frenzy", ""),
        ("pistol, sword", "orc mob/troll", "streamlined"),
    ],
)
@pytest.mark.parametrize("event", ["is-attacked", "round-ends"])
def test_a_reaction_that_never_acts_changes_nothing(first, second, packs, event):
    never = f"{{reacts: [{{event: {event}, when: WS > 20, do: {{hit: 1}}}}]}}"
    rules = ruleset(packs, pack=f"id: club\nrules:\n  ours: {never}")
    plain = duel(first, second, ruleset(packs))
    assert duel(first, second, rules).chances == pytest.approx(plain.chances)
    assert duel(first, second, rules).mean_length == pytest.approx(plain.mean_length)


@pytest.mark.parametrize(
    "reaction",
    [
        "{event: round-begins, do: {boost: {I: D6}}}",
        "{event: round-begins, do: {repeat: 30, do: {roll: D6, rows: {1: {boost: {I: 1}}}}}}",
        "{event: downed, do: [{become: standing}, {roll: D6, rows: {2+: {become: stunned}}}]}",
    ],
)
def test_a_fight_that_grows_without_end_is_rolled(reaction):
    budget = odds.Budget(states=40, branches=3000, attacks=3000)
    found = duel("sword, knack", "sword", club(reaction), budget=budget)
    assert 0 < found.samples < 1000
    assert sum(found.chances.values()) == pytest.approx(1)


def test_the_odds_use_the_battles_own_words():
    known = vocabulary()
    assert known.events.keys() >= events.OF_A_FIGHT | events.OF_A_SHOT | events.OF_A_SPELL
    assert known.terms.keys() >= set(OF_THE_TABLE)
    cancelled = {
        each for each in events.OF_A_FIGHT | events.OF_A_SHOT if known.events[each].cancels
    }
    assert cancelled - {events.BEFORE_BATTLE} == events.CANCELLED


def is_imported_by_a_duel(module, rules, first):
    script = (
        "import pickle, sys; from wyrdhouse import odds; rules = pickle.load(sys.stdin.buffer);"
        f"odds.duel(odds.warrior({first!r}, rules), odds.warrior('sword', rules));"
        f"print({module!r} in sys.modules, end='')"
    )
    command = [sys.executable, "-c", script]
    run = subprocess.run(command, input=pickle.dumps(rules), capture_output=True, check=True)
    return run.stdout == b"True"


@pytest.mark.slow
def test_a_duel_with_reactions_imports_no_battle():
    rules = club("{event: wounds, do: {boost: {S: 1}}, uses: 1}")
    assert not is_imported_by_a_duel("wyrdhouse.battle", rules, "knack")


def test_a_plain_duel_loads_no_parser():
    assert not is_imported_by_a_duel("lark", ruleset(), "mace")


def test_several_on_a_side_react_to_each_others_falls():
    """The charge fells the first of the two, and his friend avenges him on a 4+."""
    rules = club(
        "{event: charges, do: {become: out-of-action, to: other}}",
        "{event: friend-falls, do: {roll: D6, rows: {4+: {become: out-of-action, to: each foe}}}}",
    )
    one, other = man(f"{HARMLESS}, knack", rules), man(f"{HARMLESS}, knack", rules, "B")
    found = odds.fight([one], [other, other])
    assert (found.second, found.endless) == pytest.approx((1 / 2, 1 / 2))


@pytest.mark.slow
def test_simulated_fights_agree():
    rules = club(
        "{event: charges, do: {boost: {S: 2, A: 1}, until: his-next-turn}}",
        "{event: is-attacked, when: hits = 0, uses: 1, per: turn, do: {strike: 1}}",
        "{event: about-to-fall, uses: 1, do: {test: T, passed: [cancel, {become: knocked-down}]}}",
        "{event: fallen, do: {hit: D3, strength: 4, to: other}}",
    )
    lists = ("reikland-champion: sword, skill.knack", "reikland-captain: axe, shield")
    bands = [warband("reikland", each, rules=rules) for each in lists]
    dice, times, ends = Seeded(1), 1500, []
    for _ in range(times):
        battle = staged(*bands, dice=dice, a1=(10, 10), b1=(10, 11))
        models = battle.models["a1"], battle.models["b1"]
        make_contact(battle, *models)
        while all(model.present for model in models):
            turns.advance(battle)
        ends.append(tuple(model.present for model in models))
    exact = odds.duel(*(combat.fighter(band.sheets[0]) for band in bands))
    for end, chance in zip([(1, 0), (0, 1), (0, 0)], exact.chances.values(), strict=True):
        assert ends.count(end) / times == pytest.approx(chance, abs=0.035)
