"""A club's own steps and reactions, as players meet them, with undoing and corrections."""

import pytest

from tests.support.campaigns import adds_up, answer, enter, fight
from wyrdhouse.app.corrections import correct
from wyrdhouse.app.sequences.runners import OfferRunner
from wyrdhouse.app.undoing import undo
from wyrdhouse.battle.report import OUT_OF_ACTION, Fact, Who
from wyrdhouse.rules import Selection

PACK = """
id: club
rules:
  ours:
    reacts:
      - {event: after-battle, do: {gain: {gold: 2D3x10 + kills}}}
      - {event: injury-roll, id: luck, do: {roll: D6, needs: 5, passed: cancel}}
    add:
      step.buy-advance:
        follows: injuries
        for: leader
        when: experience >= 5
        do:
          - choose:
              Buy an advance: [{spend: {experience: 5}}, {roll: advance-chart.heroes}]
              Keep it: []
"""
PAGE = "/c/trial/battles/1/after/blades/"
OTTO = "w2"


@pytest.fixture
def campaign(campaign):
    campaign.change_rules(Selection(club_packs={"club.yaml": PACK}))
    return enter(campaign)


def blades(campaign):
    return campaign.store.roster("blades")


@pytest.mark.slow
def test_a_step_is_asked_on_the_page_and_can_be_undone(campaign, visitor):
    runner, _ = fight(campaign)
    answer(runner, [1, 3])
    before = blades(campaign)
    assert before.gold == 100 + 40
    assert "Buy an advance" in visitor.read(PAGE)
    visitor.send(PAGE, "answer", place=runner.prompt().place, value="buy-an-advance")
    answer(runner, [3, 4], "WS")
    leader = blades(campaign).warrior("w1")
    assert (leader.advances, leader.experience) == (("WS",), before.warrior("w1").experience - 5)
    bought = next(each for each in campaign.store.entries() if each.step == "buy-advance")
    undo(campaign, bought.number)
    assert blades(campaign) == before
    assert adds_up(campaign)


@pytest.mark.slow
def test_a_correction_keeps_the_dice_of_a_reaction_and_asks_for_new_ones(campaign):
    runner, other = fight(campaign)
    answer(runner, [1, 3], "keep-it")
    for each in runner, other:
        each.leave_to_paper("")
    otto, grub = Who(warband="blades", warrior=OTTO), Who(warband="court", warrior="w3")
    facts = Fact(kind=OUT_OF_ACTION, who=grub, by=otto), Fact(kind=OUT_OF_ACTION, who=otto, by=grub)
    correct(campaign, 1, {}, "Misreported", campaign.store.battle(1).corrected.but(facts=facts))
    assert blades(campaign).gold == 100 + 40 + 1
    offer = next(each for each in campaign.store.status().offers if each.to == "blades")
    settling = OfferRunner(campaign, offer)
    assert settling.prompt().question.why.key == f"luck/{OTTO}"
    answer(settling, [5])
    assert (blades(campaign).gold, blades(campaign).warrior(OTTO).traits) == (141, ())
    assert adds_up(campaign)
