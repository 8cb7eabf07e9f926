"""A spell may be written with verbs, and the released keys of its effects mean what they did."""

import pytest

from tests.support.battles import account, at_a_real_table
from tests.support.magic import cast, casting, next_turn
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse import odds
from wyrdhouse.battle.harm import put_down
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.traits import SPELL


def spell(*fields):
    lines = "".join(f"        {each}\n" for each in ("difficulty: 7", *fields))
    added = f"      condition.numb: {{adds: {{A: -1}}}}\n      spell.frost:\n{lines}"
    return ruleset(pack=f"id: club\nrules:\n  frost:\n    add:\n{added}")


def patched(change):
    return ruleset(pack=f"id: club\nrules:\n  ours:\n    patch:\n      {change}")


AIMED = "target: {range: 12}"
FROST = "do: [{hit: D3, strength: 3, wounded: {give: condition.numb, until: givers-next-turn}}]"


@pytest.mark.parametrize(("die", "attacks"), [(3, 1), (4, 0)])
def test_its_verbs_act_on_the_target(die, attacks):
    script = {"frost": [1], "to_wound": [die], "injury": [1] * (die - 3)}
    with casting("frost", rules=spell(AIMED, FROST), **script) as battle:
        target = cast(battle, "b1")
        assert target.characteristic("A") == attacks
        next_turn(battle, 2)
    assert target.characteristic("A") == 1


def test_the_odds_follow_its_verbs():
    rules = spell(AIMED, "do: [{test: T, failed: {hit: 1, strength: Ld - 3}}]")
    found = odds.spell(odds.warrior("", rules), "frost", odds.warrior("", rules))
    assert found.out_of_action == pytest.approx(21 / 36 * 1 / 2 * 4 / 6 * 1 / 3)


def test_a_real_table_is_asked_who_is_near_the_target():
    rules = spell(AIMED, "do: [{become: stunned, to: each model within 2 of the target}]")
    bands = (warband("reikland", "2 reikland-warrior", rules=rules),) * 2
    with Scripted(cast=[3, 4], within=[["a1", "b2"]]) as dice:
        game = at_a_real_table(*bands, dice=dice)
        attempt_spell(game, game.models["a1"], rules.get(SPELL, "frost"), game.models["b1"])
    assert [each.id for each in game.models.values() if not each.standing] == ["a1", "b2"]


def test_a_gift_with_no_stated_end_goes_with_its_caster():
    with casting("frost", rules=spell(AIMED, "do: {give: condition.numb}")) as battle:
        target = cast(battle, "b1")
        assert target.held("condition.numb")
        put_down(battle, battle.models["a1"], "out-of-action")
    assert not target.timed


def test_a_ward_stops_every_verb_with_one_roll():
    rules = spell(AIMED, "do: [{become: stunned}, {give: condition.numb}]")
    sister = ["reikland-champion: skill.protection-of-sigmar"]
    with casting("frost", rules=rules, enemies=sister, spell_save=[4]) as battle:
        target = cast(battle, "b1")
    assert target.standing
    assert not target.timed


def test_the_caster_is_still_the_caster_among_verbs_for_others():
    rules = spell("do: [{for: each enemy within 6, do: {boost: {S: 1}, to: caster}}]")
    with casting("frost", rules=rules, at={"b2": (10, 14)}) as battle:
        assert cast(battle).characteristic("S") == 5


def test_a_patch_of_effects_replaces_a_shipped_spells_verbs():
    rules = patched("spell.wrath-of-the-great-eagle: {effects: [{lays_low: stunned}]}")
    with casting("wrath-of-the-great-eagle", rules=rules) as battle:
        assert cast(battle, "b1").state.stance == "stunned"


def test_a_patch_adds_verbs_to_a_shipped_spell():
    rules = patched("spell.zzap: {effects+: [{do: {say: '{other} smokes'}}]}")
    with casting("zzap", rules=rules, spell_hits=[1], to_wound=[1]) as battle:
        cast(battle, "b1")
    assert f"{battle.models['b1'].name} smokes" in account(battle)


def test_laying_low_does_not_ease_a_worse_state():
    with casting("frost", rules=spell(AIMED, "effects: [{lays_low: knocked-down}]")) as battle:
        put_down(battle, battle.models["b1"], "stunned")
        assert cast(battle, "b1").state.stance == "stunned"


def test_a_follow_up_is_aimed_at_whoever_was_felled():
    burst = "{to: {within: 2, of: target}, lays_low: stunned}"
    rules = spell(AIMED, f"effects: [{{lays_low: out-of-action, if_felled: [{burst}]}}]")
    with casting("frost", rules=rules, at={"b2": (17, 10), "b3": (10, 12)}) as battle:
        cast(battle, "b1")
    assert [battle.models[each].standing for each in ("b2", "b3")] == [False, True]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("spell.zzap: {do: [{hit: 1}]}", "write 'effects: \\[\\]' to replace those"),
        ("spell.zzap: {effects: [{hits: 1, do: [flee]}]}", "'do' stands alone"),
        (
            "spell.zzap: {effects: [{do: {give: ability.fear, boost: {S: 1}, until: for-good}}]}",
            "cannot outlast the battle",
        ),
    ],
)
def test_what_could_not_act_as_written_is_refused(change, cause):
    with pytest.raises(InputError, match=f"club.yaml.*{cause}"):
        patched(change)
