"""Who may cast, at whom, and what stops a spell."""

import pytest

from tests.support.battles import account, at_a_real_table, kinds, legal, orders, run
from tests.support.magic import cast, casting
from tests.support.referee import Checked, referee
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle import terms
from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.battle.table import Board, Tabletop, Wall
from wyrdhouse.battle.triggers import MUSTERS
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.combat.terms import RAN, STUPEFIED
from wyrdhouse.dice import DefaultPlayer, Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.traits import LORE, SPELL

WALLED = Tabletop(Board(walls=(Wall(start=(12, 2), end=(12, 20), height=5),)))


def test_a_casting_goes_in_the_report_and_gives_him_away():
    with casting("death-vision", cast=[3, 3]) as battle:
        battle.models["a1"].mark(terms.HIDDEN)
        assert not cast(battle).hidden
    assert [(f.kind, f.about) for f in battle.progress.facts] == [
        ("spell-cast", "spell.death-vision")
    ]


def test_a_failure_uses_up_his_turn_and_does_nothing_else():
    with casting("death-vision", caster="necromancer: bow", cast=[3, 2]) as battle:
        assert not cast(battle).timed
    assert not battle.progress.facts
    assert not legal(battle, "shots", "a1")


@pytest.mark.parametrize(
    ("spell", "kit"),
    [
        ("death-vision", "spell.death-vision"),
        ("death-vision", "skill.sorcery"),
        ("shield-of-faith", "holy-tome"),
    ],
)
def test_what_makes_a_difficulty_of_six_one_easier(spell, kit):
    with casting(spell, caster=f"necromancer: {kit}", cast=[3, 2]) as battle:
        assert cast(battle).timed


@pytest.mark.parametrize("armour", ["light-armour", "helmet", "shield", "buckler"])
def test_armour_stops_spells_but_not_prayers_or_a_warrior_wizard(armour):
    banned = pytest.raises(InputError, match="Armour keeps him from casting")
    with casting("death-vision", caster=f"necromancer: {armour}", cast=[]) as battle, banned:
        cast(battle)
    for spell, skill in (("shield-of-faith", ""), ("death-vision", "skill.warrior-wizard")):
        with casting(spell, caster=f"necromancer: {armour}, {skill}") as battle:
            assert cast(battle).timed


def test_he_casts_after_running_and_in_combat_but_not_in_a_stupor():
    with casting("gnawdoom", at={"b1": (11, 10)}, cast=[]) as battle:
        battle.models["a1"].mark(RAN)
        assert legal(battle, "shots", "a1") == ["cast:gnawdoom@b1"]
        battle.models["a1"].mark(STUPEFIED)
        assert not legal(battle, "shots", "a1")


@pytest.mark.parametrize(
    ("spell", "setup", "reason"),
    [
        ("gnawdoom", {"at": {"b1": (19.1, 10)}}, "cannot be aimed"),
        ("gnawdoom", {"table": WALLED}, "cannot see"),
        ("zzap", {"at": {"b2": (10, 13)}}, "is closer"),
        ("warpfire", {"at": {"b2": (12, 10.4)}}, "is in the way"),
        ("lifestealer", {"enemies": ["zombie"]}, "cannot be aimed"),
        ("dread-of-aramar", {"enemies": ["vampire"]}, "cannot be aimed"),
        ("silver-arrows-of-arha", {"at": {"b2": (10, 11)}}, "not engaged"),
    ],
)
def test_refused_targets(spell, setup, reason):
    with casting(spell, cast=[], **setup) as battle:
        refused = orders(battle, "shots", "a1").refusals(battle.models["a1"])
        with pytest.raises(InputError) as error:
            cast(battle, "b1")
    assert reason in " ".join([str(error.value), *(each.refusal.text for each in refused)])


def test_a_hidden_enemy_is_no_target_but_an_area_catches_him_through_a_wall():
    with casting("gnawdoom", cast=[]) as battle:
        battle.models["b1"].mark(terms.HIDDEN)
        assert not legal(battle, "shots", "a1")
    with casting("pestilence", table=WALLED, to_wound=[4], injury=[6]) as battle:
        cast(battle)
    assert battle.models["b1"].state.out


def test_protection_is_rolled_once_and_does_not_stop_a_prayer():
    sister = ["reikland-champion: skill.protection-of-sigmar"]
    with casting("fire-of-gork", enemies=sister, spell_save=[4]) as battle:
        assert cast(battle, "b1").standing
    with casting("soulfire", enemies=sister, to_wound=[1]) as battle:
        cast(battle)


def test_a_spell_with_no_stated_end_goes_with_its_caster():
    with casting("lure-of-chaos", wills=[6, 1]) as battle:
        victim = cast(battle, "b1")
        battle.models.remove(battle.models["a1"], Presence.FALLEN)
        run(battle, "end-of-turn")
    assert victim.side == victim.warband


def test_a_spell_follows_a_house_rule_that_does_away_with_knocking_down():
    with casting("deathspasm", rules=ruleset("streamlined.stunned"), injury=[6]) as battle:
        cast(battle, "b1")
    assert battle.models["a1"].state.stance == "stunned"


def test_a_real_table_asks_who_is_near():
    bands = warband("undead", "necromancer: spell.pestilence"), warband("reikland", "2 zombie")
    with Scripted(cast=[5, 5], within=[["b2"]], to_wound=[4], injury=[5]) as dice:
        game = at_a_real_table(*bands, dice=dice)
        assert attempt_spell(game, game.models["a1"], game.rules.get(SPELL, "pestilence"))
    assert [model.id for model in game.models.present] == ["a1", "b1"]


def test_the_forbidden_rite_adds_its_points_until_they_are_spent():
    caster = "liche: condition.rite-performed"
    with casting("pestilence", caster=caster, rite=[1], cast=[4, 4], to_wound=[1]) as battle:
        battle.fire(MUSTERS, battle.models["a1"])
        cast(battle)
    assert "draws +2" in account(battle)
    assert battle.models["a1"].counts["rite-points"] == 0


def sensible_order(battle):
    return SensibleBot().answer(orders(battle, "shots", "a1"))["action"]


def test_the_sensible_bot_spares_its_friends_and_wastes_no_spell():
    crowd = {"b1": (12, 10), "a2": (10, 12), "a3": (10, 8)}
    with casting("word-of-pain", friends=["2 ghoul"], at=crowd, cast=[]) as battle:
        assert sensible_order(battle) == "skip"
    with casting("word-of-pain", at={"b1": (12, 10)}, cast=[]) as battle:
        assert sensible_order(battle) == "cast:word-of-pain"
    at = {"a2": (14, 10)}
    with casting("call-of-vanhel", friends=["zombie"], at=at, cast=[]) as battle:
        assert sensible_order(battle) == "skip"
    with casting("healing-hand", cast=[]) as battle:
        assert sensible_order(battle) == "skip"
    with casting("warpfire", at={"b2": (10, 16), "b3": (11.5, 16)}, cast=[]) as battle:
        assert sensible_order(battle) != "cast:warpfire@b1"
    with casting("wings-of-darkness", caster="vampire: ability.chaos-rituals", cast=[]) as battle:
        assert sensible_order(battle) == "cast:wings-of-darkness@b1"


def test_only_the_awakening_has_no_verbs_to_run():
    """A rune is inscribed before a battle, by an outcome that has its id."""
    rules = ruleset("buckner,border-town")
    idle = [each.id for each in rules.all(SPELL) if not (each.effects or each.do or each.reacts)]
    assert [each for each in idle if not rules.entry(f"outcome.{each}")] == ["spell-of-awakening"]


def is_cast(lore):
    """A lore of runes is not: they are inscribed before the battle."""
    return any(ruleset().get(SPELL, each).verbs for each in lore.spells)


@pytest.mark.slow
@pytest.mark.parametrize("lore", [lore.id for lore in ruleset().all(LORE) if is_cast(lore)])
def test_wizards_who_know_a_whole_lore_fight_under_the_referee(lore):
    rules = ruleset()
    spells = [each for each in rules.get(LORE, lore).spells if each != "tchars-blessing"]
    wizard = f"necromancer: {', '.join(f'spell.{each}' for each in spells)}"
    coven = warband("undead", wizard, wizard, wizard, "4 zombie", "2 ghoul", rules=rules)
    progress = new_battle(rules, [coven.roster, sample("reikland", rules)], "skirmish", "street")
    table = table_for(rules, "skirmish", "street", 1)
    battle = seeded_battle(
        rules, progress, [Checked(lore), DefaultPlayer()], 0, table, watched=True
    )
    referee(battle)
    assert {"cast", "failed-cast"} & set(kinds(battle))


def test_a_casting_is_offered_by_its_spell_and_then_its_target():
    with casting("spell-of-doom", cast=[]) as battle:
        labels = [
            action.label for action in orders(battle, "shots", "a1").actions(battle.models["a1"])
        ]
    assert f"Cast Spell of Doom on {battle.models['b1'].name}" in labels
