"""Bots weigh the rules that a club has written as data, whatever the order of the options."""

import pytest

from tests.support.battles import orders, staged
from tests.support.post_game import PostGame
from tests.support.rules import house_rule
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.language.running import scope_of
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.report import OUT_OF_ACTION, Fact, Who
from wyrdhouse.battle.view import AttackChoice, Decision, View
from wyrdhouse.bots.battle_judge import BattleJudge
from wyrdhouse.bots.campaign_bot import CampaignBot
from wyrdhouse.bots.forecast import foresee
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.bots.valuation import gain_from_trait
from wyrdhouse.campaign.sequences import inputs_after, play_step
from wyrdhouse.dice import Option, RollLabel, Scripted, Seeded
from wyrdhouse.rules import STEP
from wyrdhouse.rules.language.verb import Prospect

EITHER_ORDER = pytest.mark.parametrize("order", [1, -1])
SWORDSMAN = "reikland-warrior: sword"
EXPLODES = """
    add:
      skill.volatile:
        lists: [combat]
        reacts: [{event: fallen, do: {hit: D3+5, armour: false, to: each foe}}]
"""


def choice(good, bad, order):
    options = f"Good: [{good}, {{say: good}}]", f"Bad: [{bad}, {{say: bad}}]"
    return f"{{choose: {{{', '.join(options[::order])}}}}}"


def in_a_fight(rules, enemies=(SWORDSMAN,), **staging):
    bands = (warband("reikland", *each, rules=rules) for each in ([SWORDSMAN], enemies))
    battle = staged(*bands, player=SensibleBot(), a1=(10, 10), b1=(10, 11), **staging)
    make_contact(battle, battle.models["a1"], battle.models["b1"])
    return battle


def said(verb):
    """What the rule says when the bot has answered it, as a round begins."""
    battle = in_a_fight(
        house_rule(f"reacts: [{{event: round-begins, do: {verb}}}]"), dice=Seeded(1)
    )
    battle.fire(triggers.ROUND_BEGINS, battle.models["a1"])
    return [each.text for each in battle.log.entries if each.text in ("good", "bad")]


@pytest.mark.slow
@EITHER_ORDER
@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("{boost: {S: 1}}", "{boost: {S: -1}}"),
        ("{boost: {A: 1}}", "{boost: {BS: 1}}"),
        ("{give: ability.frenzy}", "{give: skill.streetwise}"),
        ("{give: skill.streetwise}", "{give: ability.stupidity}"),
        ("{take: item.sword, to: each foe}", "{take: item.sword}"),
        ("{hit: 1, strength: 3, to: each foe}", "{hit: 1, strength: 3}"),
        ("{strike: 3, to: each foe}", "{test: Ld, failed: {become: stunned, to: each foe}}"),
        (
            "{roll: D6, rows: {1: {hit: 1}, 2+: {hit: 1, to: each foe}}}",
            "{roll: D6, rows: {1-3: {hit: 1}, 4+: {hit: 1, to: each foe}}}",
        ),
    ],
)
def test_in_a_battle_it_takes_the_better_option(good, bad, order):
    assert said(choice(good, bad, order)) == ["good"]


@pytest.mark.slow
@pytest.mark.parametrize("usually", ["yes", "no"])
def test_it_says_yes_only_to_what_is_good(usually):
    asked = "{may: 'Drink?', usually: '%s', do: [%s, {say: %s}]}"
    assert said(asked % (usually, "{boost: {T: 1}}", "good")) == ["good"]
    assert said(asked % (usually, "{become: knocked-down}", "bad")) == []


@pytest.mark.parametrize(
    "rule",
    [
        "do: {hit: 1, strength: 3, to: chosen enemy}",
        "do: {for: chosen enemy, do: {hit: 1, strength: 3}}",
        "for: chosen enemy within 20, do: {hit: 1, strength: 3}",
    ],
)
@EITHER_ORDER
def test_it_picks_the_target_that_it_can_best_hurt(rule, order):
    rules = house_rule(f"reacts: [{{event: stands-up, {rule}}}]")
    enemies = (SWORDSMAN, "reikland-warrior: gromril-armour, shield")[::order]
    battle = in_a_fight(rules, enemies, dice=Seeded(1), b2=(14, 10))
    battle.fire(triggers.STANDS_UP, battle.models["a1"])
    hit = next(each for each in battle.log.entries if each.kind == "hit")
    assert battle.models["b1" if order == 1 else "b2"].name in hit.text


def foreseen(verbs):
    rules = house_rule(f"add: {{outcome.ours: {{do: {verbs}}}}}")
    battle, entry = in_a_fight(rules), rules.entry("outcome.ours")
    before = len(battle.log.entries), [each.state for each in battle.models.values()]
    scope = scope_of(battle, entry, battle.models["a1"], battle.models["b1"])
    worth = foresee(Prospect(entry.verbs, scope), BattleJudge(battle.models["a1"].side))
    assert before == (len(battle.log.entries), [each.state for each in battle.models.values()])
    return worth


@pytest.mark.slow
def test_a_forecast_sums_chances_and_changes_nothing():
    fell = "{become: out-of-action, to: other}"
    whole = foreseen(fell)
    assert whole > 0.8
    assert foreseen(f"{{roll: D6, rows: {{5+: {fell}}}}}") == pytest.approx(whole / 3)
    assert foreseen(f"{{test: Ld, passed: {fell}}}") == pytest.approx(whole * 21 / 36)
    named = f"[{{roll: 2D6, as: luck}}, {{when: luck = 12, do: {fell}}}]"
    assert foreseen(named) == pytest.approx(whole / 36)


def test_it_expects_an_enemy_to_choose_for_himself():
    assert foreseen("{to: other, choose: {Fall: {become: stunned}, Stay: []}}") == 0
    assert foreseen("{choose: {Stay: [], Push: {become: stunned, to: other}}}") > 0


def test_a_forecast_of_a_rule_that_never_ends_does():
    assert foreseen("{roll: 3D6, rows: {3+: [{say: again}, {use: outcome.ours}]}}") == 0


def ordered(rules, stage, *enemies, **at):
    bands = (warband("reikland", *each, rules=rules) for each in ([SWORDSMAN], enemies))
    question = orders(staged(*bands, a1=(10, 10), **at), stage, "a1")
    action = question.read(SensibleBot().answer(question)).action
    return action and action.id


@pytest.mark.parametrize(("cost", "order"), [("say: Ha", "curse@b1"), ("hit: 2", None)])
def test_it_takes_an_action_only_if_that_pays(cost, order):
    verbs = f"[{{hit: 1, strength: 4, to: other}}, {{{cost}}}]"
    rules = house_rule(
        f"add: {{action.curse: {{stage: shots, target: enemy within 8, do: {verbs}}}}}"
    )
    assert ordered(rules, "shots", SWORDSMAN, b1=(10, 15)) == order


@EITHER_ORDER
def test_it_does_not_charge_a_model_that_explodes(order):
    rules, bomb, plain = (
        house_rule(EXPLODES),
        "reikland-youngblood: skill.volatile",
        "reikland-youngblood",
    )
    assert ordered(rules, "charges", plain, b1=(10, 15)) == "charge@b1"
    assert ordered(rules, "charges", bomb, b1=(10, 15)) is None
    safe = "b2" if order == 1 else "b1"
    assert (
        ordered(rules, "charges", *(bomb, plain)[::order], b1=(10, 15), b2=(15, 10))
        == f"charge@{safe}"
    )


@EITHER_ORDER
def test_it_strikes_the_foe_who_does_not_explode(order):
    enemies = ("reikland-youngblood: skill.volatile", "reikland-youngblood")
    battle = in_a_fight(house_rule(EXPLODES), enemies, b2=(11, 10))
    him, foes = battle.models["a1"], [battle.models[each] for each in ("b1", "b2")[::order]]
    options = [Option(foe.id, foe.name, AttackChoice(him, foe)) for foe in foes]
    question = Decision(RollLabel("strike", "Whom?"), options, View(battle, him.side), him)
    assert SensibleBot().answer(question) == "b2"


# Between battles


def after_the_step(verbs, *warriors, whom="each hero"):
    rules = house_rule(f"add: {{step.ours: {{follows: experience, for: {whom}, do: {verbs}}}}}")
    game = PostGame(warband("reikland", *(warriors or ["reikland-captain"]), rules=rules, gold=100))
    entry = play_step(rules.get(STEP, "ours"), game.inputs, Seeded(1), CampaignBot())
    game.inputs = inputs_after(game.inputs, entry)
    return game.a


@EITHER_ORDER
@pytest.mark.parametrize(("price", "left"), [(5, 15), (15, 20)])
def test_he_buys_an_advance_only_at_a_fair_price(price, left, order):
    options = f"Buy: [{{spend: {{experience: {price}}}}}, {{advance: S}}]", "Keep: []"
    roster = after_the_step(f"{{choose: {{{', '.join(options[::order])}}}}}")
    assert roster.warriors[0].experience == left


@pytest.mark.slow
@EITHER_ORDER
@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("{gain: {gold: 2D6x10}}", "{gain: {gold: 40}}"),
        ("{gain: {gold: 5}}", "{roll: D6, rows: {1-2: {leave: dead}, 3+: {gain: {gold: 20}}}}"),
        ("{give: skill.step-aside}", "{give: ability.stupidity}"),
        ("{gain: {gold: 1}}", "{give: injury.leg-wound}"),
    ],
)
def test_between_battles_he_takes_the_better_option(good, bad, order):
    options = (
        f"Good: [{good}, {{gain: {{wyrdstone: 1}}}}]",
        f"Bad: [{bad}, {{gain: {{wyrdstone: 2}}}}, {{lose: {{gold: 15}}}}]",
    )
    assert after_the_step(f"{{choose: {{{', '.join(options[::order])}}}}}").wyrdstone == 1


@EITHER_ORDER
def test_he_gives_up_the_hero_whom_he_can_best_spare(order):
    heroes = ("reikland-champion: sword, heavy-armour", "reikland-youngblood")[::order]
    roster = after_the_step("{leave: sacrificed}", "reikland-captain", *heroes, whom="chosen hero")
    assert [each.type for each in roster.warriors] == ["reikland-captain", "reikland-champion"]


@pytest.mark.parametrize("dice", [[1, 1, 4, 1], [4, 1]])
def test_he_re_rolls_a_death_but_not_a_full_recovery(dice):
    rules = house_rule("reacts: [{event: injury-result, do: {may: 'Again?', do: reroll}}]")
    fallen = Fact(kind=OUT_OF_ACTION, who=Who(warband="a", warrior="w1"))
    game = PostGame(warband("reikland", "reikland-captain", rules=rules), fallen)
    with Scripted(injury=dice) as script:
        entry = play_step(rules.get(STEP, "injuries"), game.inputs, script, CampaignBot())
    assert inputs_after(game.inputs, entry).rosters["a"].find("w1")


def test_a_skill_that_reacts_is_valued_by_what_it_does():
    skill = (
        "{lists: [combat], reacts: [{event: round-begins, do: {boost: {S: 1}, until: round-ends}}]}"
    )
    rules = house_rule(f"add: {{skill.surge: {skill}}}")
    sheet = warband("reikland", "reikland-champion: sword", rules=rules).sheets[0]
    mighty = gain_from_trait(sheet, "skill.mighty-blow")
    assert gain_from_trait(sheet, "skill.surge") == pytest.approx(mighty)
    assert mighty > 0
