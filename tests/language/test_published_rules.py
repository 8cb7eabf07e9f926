"""Twenty rules from the pages of twelve clubs and authors, in our own words."""

from textwrap import dedent, indent

import pytest

from tests.support import magic
from tests.support.battles import account, at_a_real_table, order, staged
from tests.support.fights import CHARGED, CHARGING, attack, hurt, needs, shot
from tests.support.fights import order as order_of_blows
from tests.support.post_game import PostGame, fell
from tests.support.reacting import TABLES, bands, club
from tests.support.rules import ruleset
from tests.support.trading import on_offer
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.app.house_rules.trials.trying import try_rules
from wyrdhouse.app.house_rules.word_lists import word_list
from wyrdhouse.app.rulesets import select
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.reminders import reminders
from wyrdhouse.battle.table import Board, Floor, LegKind, Mobility, Point, Tabletop
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.rules import STEP
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband import size, tracks
from wyrdhouse.warband.effects import Experience
from wyrdhouse.warband.rating import rating

RULES = {
    "ambidextrous": """
        add: {skill.ambidextrous: {lists: [combat]}}
        modifiers: [{stat: to-hit, add: -2, when: off-hand and not has.ambidextrous}]""",
    "slings": "replace: {item.sling: {like: item.short-bow, name: Sling}}",
    "little-luck": """
        add:
          limit.one-each:
            summary: One of each.
            of: warband-gear
            counts: item.lucky-charm or item.rabbits-foot
            method: alike
            at_most: 1
          limit.not-both:
            summary: Not both.
            of: gear
            counts: item.lucky-charm or item.rabbits-foot
            at_most: 1""",
    "heavy-armour": """
        reacts:
          - event: injury-result
            when: hero and has.any-heavy-armour and score != 11
            do: {may: Roll again, do: reroll}""",
    "shield-as-helmet": """
        ban: [item.helmet]
        patch:
          item.shield: {modifiers+: [{stat: stun-save, set: 3, when: melee and wields.shield}]}""",
    "sure-shields": """
        patch: {item.shield: {adds: {armour-save: 1}, sets: {least-save: 1}}}
        rulings: [Players allow it only from the front.]""",
    "over-a-fight": """
        summary: -1 to shoot over a fight, unless from above.
        modifiers: [{stat: to-hit, add: -1, when: over-a-fight and not elevated}]""",
    "held-fast": """
        add: {condition.held-fast: {sets: {no-rout-tests: 1}}}
        reacts:
          - {event: passed-test, when: test.rout, do: {give: condition.held-fast, to: warband}}
          - {event: fallen, do: {take: condition.held-fast, to: warband}}""",
    "two-parries": """
        modifiers:
          - {stat: parry-roll, add: 1, when: two-parries}
          - {stat: parry-reroll, at_most: 0}""",
    "renown": """
        add: {track.renown: {of: warband}}
        reacts: [{event: fells, when: leader and other.leader, do: {gain: {track.renown: 1}}}]""",
    "one-of-each-character": "summary: A character serves one warband, and stays dead.",
    "common-prices": "modifiers: [{stat: fixed-price, set: 1, when: common}]",
    "wardogs": """
        patch: {item.wardog: {rating: 0}}
        modifiers: [{stat: counts-for-sales, at_most: 0, when: item.wardog}]""",
    "captives": """
        modifiers: [{stat: keeps-captives-gear, at_most: 0}]
        add:
          outcome.maimed:
            tags: [captive-release]
            do:
              choose:
                Leg: {use: outcome.leg-wound, to: other}
                Chest: {use: outcome.chest-wound, to: other}""",
    "climbing-charges": """
        summary: One who climbs in his charge does not strike first.
        modifiers: [{stat: strike-rank, at_most: 0, when: charging and climbed}]""",
    "dirty-work": """
        add: {condition.laid-low: {}, condition.had-a-hand: {}}
        patch: {award.enemy-felled: {experience: 0}}
        reacts:
          - event: downed
            do:
              - {give: condition.laid-low, quiet: true}
              - {give: condition.had-a-hand, to: each foe, stacks: true, quiet: true}
          - {event: stands-up, do: {take: condition.laid-low, quiet: true}}
          - event: fells
            when: hero and (not other.has.laid-low or other.gave.had-a-hand)
            do: {gain: {experience: 1}}""",
    "last-resort": "modifiers: [{stat: bad-grip, set: 1, when: two-weapons and free-item}]",
    "leader-down": """
        reacts:
          - event: fallen
            when: leader
            do: {test: all-alone, to: each friend within 6, failed: flee}""",
    "hirelings-as-heroes": """
        patch:
          injury-chart.serious: {rolled_by+: [hired-sword]}
          track.experience: {ladders: {heroes: {who: hero or hired-sword}}}""",
    "miscast": """
        patch: {casting-dice.standard: {fails_up_to: 2, final_up_to: 2}}
        reacts: [{event: fails-to-cast, when: score = 2 and not prayer, do: {become: stunned}}]""",
}
PLATFORM = Tabletop(Board(floors=[Floor(outline=((20, 20), (30, 20), (30, 30), (20, 30)), z=3)]))
CAPTURED, LEG_WOUND, FULL_RECOVERY = [6, 1], [2, 2], [4, 4]


def ours(name):
    return club(RULES[name])


def fell_by(game, victim, by=None, state="out-of-action"):
    put_down(game, game.models[victim], state, by and game.models[by])


def roster_of(game, model):
    return game.bands[game.models[model].side].roster


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_each_loads_with_no_warning(name):
    assert not ours(name).warnings


# In a fight


@pytest.mark.parametrize(("kit", "need"), [("sword, mace", 6), ("sword, mace, ambidextrous", 4)])
def test_a_skill_lifts_a_penalty_of_two(kit, need):
    assert needs(attack(kit, "", ours("ambidextrous")), 1)["To hit"] == need


def test_a_sling_shoots_as_a_short_bow():
    rules = ours("slings")
    assert hurt(shot("sling", distance=6, rules=rules)) == 1 / 2 * 1 / 2
    assert needs(shot("sling", distance=9, rules=rules))["To hit"] == 5


def test_a_shield_eases_a_stun_only_while_it_is_used_in_close_combat():
    rules = ours("shield-as-helmet")
    assert needs(attack("mace", "mace, shield", rules))["Stun save"] == 4
    assert "Stun save" not in needs(attack("mace", "double-handed weapon, shield", rules))
    assert "Stun save" not in needs(shot("bow", "mace, shield", rules=rules))


@pytest.mark.parametrize(("attacker", "save"), [("mace", 5), ("S6, mace", 6)])
def test_no_strength_takes_a_shields_last_save(attacker, save):
    assert needs(attack(attacker, "mace, shield", ours("sure-shields")))["Armour save"] == save


@pytest.mark.parametrize("kit", ["sword, buckler", "sword, sword"])
def test_two_parrying_things_add_one_and_give_no_reroll(kit):
    lands = (3 / 6 + 4 / 6 + 5 / 6) / 6  # A 4, a 5 or a 6 to hit, which D6 + 1 fails to beat.
    assert hurt(attack("mace", kit, ours("two-parries"))) == lands / 2


@pytest.mark.parametrize(
    ("kit", "attacks"), [("sword, dagger", 1), ("dagger", 1), ("sword, dagger, dagger", 2)]
)
def test_the_free_dagger_is_only_a_last_resort(kit, attacks):
    found = attack(kit, "", ours("last-resort"))
    assert sum(each.number for each in found.attacks) == attacks


@pytest.mark.parametrize(("how", "blows"), [((), "AB"), (("climbed",), "BA")])
def test_one_who_climbs_in_his_charge_strikes_by_initiative(how, blows):
    marks = (*CHARGING, *how), CHARGED
    assert order_of_blows("mace", "I4, mace", ours("climbing-charges"), marks) == blows


# In a battle


def test_a_climb_is_remembered_for_the_turn():
    wall = PLATFORM.route(Point(25, 10), Point(25, 25, 3), Mobility(climb=4))
    (climb,) = (leg for leg in wall.legs if leg.kind is LegKind.CLIMB)
    with Scripted(climb=[1]) as dice:
        battle = staged(*bands(ruleset()), dice=dice, table=PLATFORM, a1=climb.start)
        order(battle, "a1", "walk", list(climb.end))
    assert "climbed" in battle.models["a1"].facts


@pytest.mark.parametrize(("x", "need"), [(10, 5), (14, 4)])
def test_a_shot_over_a_fight_is_harder(x, need):
    men = ("reikland-warrior: bow", "reikland-warrior")
    with Scripted(to_hit=[1]) as dice:
        places = {"a1": (10, 10), "b1": (10, 20), "a2": (x, 15), "b2": (x + 1, 15)}
        battle = staged(*bands(ours("over-a-fight"), men), dice=dice, **places)
        battle.models.engage(battle.models["a2"], battle.models["b2"])
        battle.models["a2"].height = 0.1  # He gives the target no cover.
        order(battle, "a1", "shoot:0@b1")
    assert f"needing {need}" in account(battle)


@pytest.mark.parametrize(
    ("name", "step"), [("over-a-fight", "shooting"), ("climbing-charges", "close-combat")]
)
def test_the_tracker_leaves_to_the_players_what_it_cannot_see(name, step):
    rules = ours(name)
    lines = reminders(at_a_real_table(*bands(rules), dice=Scripted()), rules.get(STEP, step))
    assert rules.rules["club.ours"].summary in [each.text for each in lines]


def test_a_warband_that_held_fast_tests_again_after_its_next_loss():
    def routs():
        game.fire_for_side(triggers.ROUT_CHECK, side)
        return bool(side.rout)

    with Scripted(rout=["fight", 1, 2, "fight", "fight", 6, 6]) as dice:
        men = ("reikland-captain", "3 reikland-warrior")
        game = at_a_real_table(*bands(ours("held-fast"), men), dice=dice)
        side = game.sides[game.models["a1"].side]
        fell_by(game, "a4")
        assert [routs(), routs()] == [False, False]
        fell_by(game, "a3")
        assert routs()


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("by", "renown"), [("a1", {"renown": 1}), ("a2", {})])
def test_only_a_leader_wins_renown_by_felling_the_other(table, by, renown):
    game = table(*bands(ours("renown")), dice=Scripted())
    fell_by(game, "b1", by)
    assert roster_of(game, "a1").tracks == renown


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("fighting", "gained"), [(["a1", "a2"], 1), (["a2"], 0), ([], 1)])
def test_a_hero_earns_nothing_for_one_who_went_down_before_he_came(table, fighting, gained):
    game = table(*bands(ours("dirty-work")), dice=Scripted())
    for each in fighting:
        game.models.engage(game.models[each], game.models["b2"])
    if fighting:
        fell_by(game, "b2", "a2", "stunned")
    fell_by(game, "b2", "a1")
    assert roster_of(game, "a1").warrior("w1").experience == 20 + gained


def test_those_near_a_fallen_leader_may_flee():
    men = ("reikland-captain", "2 reikland-warrior")
    with Scripted(all_alone=[6, 6], flee=[1, 1]) as dice:
        places = {"a1": (20, 20), "a2": (24, 20), "a3": (30, 20), "b1": (20, 40)}
        battle = staged(*bands(ours("leader-down"), men), dice=dice, **places)
        fell_by(battle, "a1")
    assert [battle.models[each].fleeing for each in ("a2", "a3")] == [True, False]


@pytest.mark.parametrize(("cast", "stance"), [([1, 1], "stunned"), ([1, 2, 1, 2], "standing")])
def test_nothing_rerolls_a_miscast(cast, stance):
    rules = club(RULES["miscast"] + "\n        sets: {casting-reroll: 1}")
    with magic.casting("lifestealer", rules=rules, cast=cast) as battle:
        magic.cast(battle, "b1")
    assert battle.models["a1"].state.stance == stance


# On the roster


@pytest.mark.parametrize(
    ("captain", "champion", "fault"),
    [
        ("lucky-charm", "rabbits-foot", ""),
        ("lucky-charm", "lucky-charm", "One of each."),
        ("lucky-charm, rabbits-foot", "", "Not both."),
    ],
)
def test_a_warband_has_one_charm_and_one_foot_on_two_heroes(captain, champion, fault):
    others = (f"reikland-champion: {champion}", "reikland-warrior")
    found = faults(reikland(captain, *others, rules=ours("little-luck")), new=False)
    assert fault in found if fault else not found


def test_a_wardog_counts_for_size_but_not_for_income_or_rating():
    rules = ours("wardogs")
    without, band = (reikland(dog, "7 reikland-warrior", rules=rules) for dog in ("", "wardog"))
    assert (size.members(band).value, rating(band).value) == (9, rating(without).value)
    assert size.sale_size(band).value == 8


def test_what_concerns_the_whole_campaign_is_left_to_the_players():
    assert not ours("one-of-each-character").rules["club.ours"].enforced


# Between battles


@pytest.mark.parametrize(
    ("gear", "script", "lives"),
    [
        ("heavy-armour", {"injury": [1, 2, *FULL_RECOVERY], "ours": ["yes"]}, True),
        ("heavy-armour", {"injury": [1, 1]}, False),
        ("light-armour", {"injury": [1, 2]}, False),
    ],
)
def test_heavy_armour_rerolls_any_injury_but_an_eleven(gear, script, lives):
    band = reikland("", f"reikland-champion: {gear}", rules=ours("heavy-armour"))
    assert bool(PostGame(band, fell("w2")).injuries(**script).a.find("w2")) is lives


def test_a_hired_sword_is_injured_and_advances_as_a_hero():
    band = reikland("", "pit-fighter", rules=ours("hirelings-as-heroes"))
    game = PostGame(band, fell("w2")).injuries(injury=LEG_WOUND)
    assert game.traits("w2") == ["injury.leg-wound"]
    veteran = game.band.after([Experience(warrior="w2", amount=2)]).sheet("w2")
    assert tracks.experience(veteran).next_level == 4


@pytest.mark.parametrize(
    ("rule", "price"), [(RULES["common-prices"], "10 gc"), ("{}", "10+3D6 gc")]
)
def test_what_is_common_for_a_warrior_has_no_dice_in_its_price(rule, price):
    men = ("witch-hunter-captain", "warrior-priest")
    game = PostGame(warband("witch-hunters", *men, rules=club(rule), gold=100))
    assert on_offer(game, "trading", "buy", "w2")["blessed-water"] == price
    assert on_offer(game, "rare-items", "w1")["blessed-water"].startswith("10+3D6 gc")


def captured():
    band = reikland("", "reikland-champion: sword", rules=ours("captives"))
    return PostGame(band, fell("w2", "b/w1")).injuries(injury=CAPTURED)


def test_a_captive_is_sold_without_his_gear():
    game = captured().settle(captive=["sell-captive"], sell_captive=[4])
    assert (game.a.find("w2"), game.b.stash, game.b.gold) == (None, (), 20)


def test_a_captive_is_sent_home_with_a_wound_that_his_captor_picks():
    game = captured().settle(captive=["maimed"], maimed=["chest"])
    assert (game.traits("w2"), game.items("w2")) == (["injury.chest-wound"], ["dagger", "sword"])


# What a club is told


def tried(rule):
    pack = "id: club\nrules:\n  ours:\n" + indent(dedent(rule), "    ")
    (trial,) = try_rules(select("").but(club_packs={"club.yaml": pack}))
    return " ".join(trial.changes)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "shown"),
    [
        (RULES["heavy-armour"], "The result is now"),
        ("reacts: [{event: injury-roll, do: {instead: outcome.robbed}}]", "is now “Robbed”"),
        ("reacts: [{event: injury-roll, do: {adjust: 1}}]", "+1 to the injury roll"),
        (RULES["captives"], "Leg wound"),
    ],
)
def test_a_trial_shows_what_a_rule_does_to_an_injury_or_a_captive(rule, shown):
    assert shown.lower() in tried(rule).lower()


@pytest.mark.parametrize(
    ("when", "cause"),
    [("stat.rarity = 0", "cannot read another stat"), ("score = 2", "only a reaction knows it")],
)
def test_a_modifier_is_told_why_it_cannot_read_a_number(when, cause):
    with pytest.raises(InputError, match=cause):
        club(f"modifiers: [{{stat: price, add: 1, when: {when}}}]")


@pytest.mark.parametrize(
    "patch",
    [
        "award.enemy-felled: {done_to: not down}",
        "warrior.pit-fighter: {employers: won}",
        "aura.steeled: {affects: won}",
        "track.experience: {ladders: {heroes: {who: charging}}}",
    ],
)
def test_a_condition_of_any_field_is_warned_of_where_it_cannot_hold(patch):
    assert "is never true" in " ".join(club(f"patch: {{{patch}}}").warnings)


@pytest.mark.parametrize(
    ("sort", "word"),
    [("", "stats"), ("everyone", "everyone.core.shots"), ("tags", "captive-release")],
)
def test_the_lists_of_words_lead_to_these(sort, word):
    assert word in [each.word for each in word_list(ruleset(), sort)]


@pytest.mark.parametrize(
    ("written", "truths"),
    [
        ("hero and (leader or mounted)", [False, True, True]),
        ("not (leader or mounted)", [True, False, False]),
        ("((leader or mounted)) and (not mounted)", [False, True, False]),
        ("(S + 1) * 2 > 7 and (mounted or S > 3)", [False, False, True]),
    ],
)
def test_round_brackets_group_conditions(written, truths):
    cases = ({"hero", "s=3", *more} for more in ([], ["leader"], ["mounted"]))
    assert [Predicate.parse(written).holds(facts) for facts in cases] == truths


@pytest.mark.parametrize(("outcome", "dice"), [("leg-wound", []), ("multiple-injuries", [1, 2, 2])])
def test_an_outcome_happens_to_whoever_it_is_used_on(outcome, dice):
    verb = f"{{use: outcome.{outcome}, to: enemy who leader}}"
    rules = club(f"reacts: [{{event: after-battle, for: warband, do: {verb}}}]")
    game = PostGame(reikland(rules=rules)).injuries(**({"injury": dice} if dice else {}))
    assert [held.ref for held in game.b.warrior("w1").traits] == ["injury.leg-wound"]
    assert game.traits("w1") == []
