"""What a rule changes in the middle of a round counts for the blows that are not yet struck."""

import pytest

from tests.support.battles import account, run
from tests.support.fights import man
from tests.support.reacting import bands, reacting, simulated
from tests.support.rules import house_rule
from wyrdhouse.dice import Scripted
from wyrdhouse.odds.fights import quick_duel
from wyrdhouse.odds.results import Budget
from wyrdhouse.odds.strikes import round_odds

PLAIN = "modifiers: [{stat: critical-faces, set: 0}]"


def blows(reaction, **script):
    """A captain, of Initiative 4, fights a warrior of 3. Returns the account."""
    with Scripted(**script) as dice:
        battle = simulated(*bands(reacting(reaction)), dice=dice)
        battle.models.engage(battle.models["a1"], battle.models["b2"])
        run(battle, "close-combat")
    return account(battle)


def test_one_who_is_attacked_strikes_back_with_his_new_attacks():
    told = blows("{event: is-attacked, do: {boost: {A: 1, I: 5}}}", to_hit=[1, 1, 1])
    assert told.count(" attacks ") == 2


def test_a_term_that_is_set_counts_at_once():
    reaction = "{event: attacks, when: hero, do: {mark: afraid, to: other}}"
    assert blows(reaction, to_hit=[1, 5]).count("no hits") == 2


def chance_of_harm(*reactions, beside=PLAIN):
    """The chance that the quicker of two men, who cannot wound, is brought down in one round."""
    knack = f"skill.knack: {{lists: [combat], reacts: [{', '.join(reactions)}]}}"
    rules = house_rule(beside, "add:", f"  {knack}")
    quick = man("I5, S1, mace", rules)
    slow = man("T6, axe, knack", rules, "B")
    odds = round_odds((quick, quick.fresh), (slow, slow.fresh))
    return sum(chance for states, chance in odds.items() if not states[0].standing)


STRONGER = "{event: is-hit, do: {boost: {S: 2}}}"


def test_the_odds_count_it_in_the_same_round():
    assert chance_of_harm() == pytest.approx(1 / 4)
    assert chance_of_harm(STRONGER) == pytest.approx(1 / 2 * (3 / 6 + 5 / 6) / 2)


def test_a_bot_weighs_more_reactions_to_blows_than_it_can_run_together():
    idle = [
        f"{{event: {event}, do: {{boost: {{Ld: 1}}}}}}" for event in ("wounds", "hits", "attacks")
    ]
    assert chance_of_harm(STRONGER, *idle) == pytest.approx(chance_of_harm(STRONGER))


@pytest.mark.slow
def test_a_bot_weighs_them_over_a_whole_fight_too():
    def wins(*reactions):
        rules = house_rule(
            PLAIN, f"add: {{skill.knack: {{lists: [combat], reacts: [{', '.join(reactions)}]}}}}"
        )
        return quick_duel(man("axe, knack", rules), man("axe", rules, "B"), Budget()).first

    deadly = "{event: wounds, do: {become: out-of-action, to: other}}"
    idle = "{event: hits, when: WS > 9, do: {boost: {S: 1}}}"
    assert wins(deadly, idle, idle) == pytest.approx(wins(deadly))
    assert wins(deadly) > wins()


def test_it_weighs_them_rightly_under_rules_that_ask_whose_turn_it_is():
    idle = [f"{{event: {event}, do: {{boost: {{Ld: 1}}}}}}" for event in ("wounds", "hits")]
    bold = "modifiers: [{stat: critical-faces, set: 0}, {stat: Ld, add: 1, when: own-turn}]"
    assert chance_of_harm(STRONGER, *idle, beside=bold) == pytest.approx(1 / 3)
