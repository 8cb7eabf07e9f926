import csv
import io
import re
from datetime import timedelta

import pytest

from tests.support.campaigns import adds_up, answer, edit, enter, fight, finish
from tests.support.web import Visitor
from wyrdhouse.app import campaigns, members
from wyrdhouse.app.actors import ORGANISER, Actor, NotAllowedError
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.battles.reports import withdraw
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.corrections import correct, plan_correction, remedies
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.season.standings import Season, award, set_scoring
from wyrdhouse.app.season.stories import story
from wyrdhouse.app.sequences.runners import OfferRunner
from wyrdhouse.app.undoing import undo
from wyrdhouse.battle.report import Result
from wyrdhouse.campaign.record import ManualAdjustment
from wyrdhouse.campaign.standings import Scoring
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Amend, Gold, Wyrdstone

DEAD, LEG_WOUND, CAPTURED = [1, 1], [2, 2], [6, 1]
AS_REPORTED = {
    "blades": ManualAdjustment(result=Result.WON),
    "court": ManualAdjustment(result=Result.LOST),
}


@pytest.fixture
def campaign(campaign):
    return enter(campaign)


def on_paper(campaign, *fallen, rolls=(), **sides):
    runners = fight(campaign, *fallen, **sides)
    answer(runners[0], *rolls)
    for runner in runners:
        runner.leave_to_paper("")


def table(campaign):
    return [(r.place, r.warband, r.won, r.lost, r.points) for r in Season(campaign).standings()]


def player(campaign, name, warband):
    members.give(campaign, warband, members.invite(campaign, name).id)
    return Campaign(campaign.store, Actor.of(campaign.store.club().owner(warband)))


def test_the_standings_follow_the_clubs_points(campaign):
    on_paper(campaign, "w2", "w3")
    on_paper(campaign, "w2")
    on_paper(campaign, winner="court", loser="blades")
    assert table(campaign) == [(1, "blades", 2, 1, 6), (2, "court", 1, 2, 3)]
    set_scoring(campaign, Scoring(win=2, loss=1, felled=1))
    assert table(campaign) == [(1, "court", 1, 2, 2 + 2 + 3), (2, "blades", 2, 1, 4 + 1)]
    award(campaign, "blades", 4, "Painted")
    withdraw(campaign, 3, "Never played")
    assert table(campaign) == [(1, "blades", 2, 0, 4 + 4), (2, "court", 0, 2, 2 + 3)]


def test_the_csv_keeps_names_as_text(campaign, visitor):
    name = '=SUM(1,2) "Łódź"'
    edit(campaign, "blades", "Renamed", [Amend(warrior=None, field="name", value=name)])
    player(campaign, "@Marta", "blades")
    award(campaign, "blades", -2, "Late")
    sent = visitor.client.get("/c/trial/season/standings.csv").content.decode("utf-8-sig")
    *_, last = csv.DictReader(io.StringIO(sent))
    assert (last["warband"], last["player"], last["points"]) == (f"'{name}", "'@Marta", "-2")


def test_the_rating_is_traced_battle_by_battle(campaign):
    first = Season(campaign).rating_history()["blades"][0][1]
    on_paper(campaign, "w2", rolls=[DEAD])
    on_paper(campaign)
    (start, before), (one, after), (two, _) = Season(campaign).rating_history()["blades"]
    earned = sum(w.experience * w.count for w in campaign.store.roster("blades").warriors)
    models = sum(w.count for w in campaign.store.roster("blades").warriors)
    assert (start, one, two, before, after) == (0, 1, 2, first, earned + 5 * models)


def test_a_story_outlives_its_warrior(campaign, visitor):
    on_paper(campaign, "w2", rolls=[LEG_WOUND])
    on_paper(campaign, "w2", rolls=[DEAD])
    on_paper(campaign)
    tale = story(campaign, "blades", "w2")
    assert (tale.fate, tale.battles, tale.fell) == ("dead", 2, 2)
    assert [chapter.battle for chapter in tale.chapters] == [None, 1, 2]
    assert "leg wound" in visitor.read("/c/trial/season/story/blades/w2/").lower()
    assert story(campaign, "court", "w1").felled == 2
    assert tale.warrior.name in visitor.read("/c/trial/season/fallen/")


def test_an_undone_death_is_not_mourned(campaign):
    blades, _ = fight(campaign, "w2")
    answer(blades, DEAD)
    (loss,) = Season(campaign).fallen().losses
    undo(campaign, loss.entry.number)
    assert Season(campaign).fallen().losses == []


def test_a_ransom_needs_both_players(campaign):
    marta, jan = player(campaign, "Marta", "blades"), player(campaign, "Jan", "court")
    answer(fight(campaign, "w2")[0], CAPTURED)
    (offer,), before = campaign.store.status().offers, campaign.store.rosters()
    captor, home = OfferRunner(jan, offer), OfferRunner(marta, offer)
    answer(captor, "ransom", 20)
    cheap = home.prompt().place
    captor.go_on()
    with pytest.raises(NotAllowedError):
        captor.agree(cheap)
    captor.decline(cheap)
    answer(captor, "ransom", 90)
    with pytest.raises(InputError, match="no longer on offer"):
        home.agree(cheap)
    assert campaign.store.rosters() == before

    home.agree(home.prompt().place)
    gold = {id_: roster.gold - before[id_].gold for id_, roster in campaign.store.rosters().items()}
    assert gold == {"blades": -90, "court": 90}
    (bargain,) = Season(campaign).bargains()
    with pytest.raises(InputError, match="both sides agreed"):
        undo(jan, bargain.number)
    assert adds_up(campaign)


@pytest.mark.slow
def test_a_ransom_stands_as_named_when_another_empties_the_purse(campaign, visitor):
    marta, jan = player(campaign, "Marta", "blades"), player(campaign, "Jan", "court")
    answer(fight(campaign, "w2", "w3")[0], CAPTURED, CAPTURED)
    first, second = campaign.store.status().offers
    answer(OfferRunner(jan, first), "ransom", 100)
    answer(OfferRunner(jan, second), "ransom", 40)
    dear, cheap = OfferRunner(marta, first), OfferRunner(marta, second)
    dear.agree(dear.prompt().place)
    assert cheap.prompt().terms.endswith("is ransomed for 40 gc")
    assert "cannot pay 40" in visitor.read(f"/c/trial/offers/court/{second.id}/")
    with pytest.raises(InputError, match="Blades has 0 gc, and cannot pay 40"):
        cheap.agree(cheap.prompt().place)

    edit(marta, "blades", "A find", [Gold(amount=45)], "In a boot")
    cheap.agree(cheap.prompt().place)
    assert [campaign.store.roster(each).gold for each in ("blades", "court")] == [5, 240]


@pytest.mark.slow
def test_game_three_is_corrected_after_game_five(campaign, visitor):
    for game in range(1, 6):
        on_paper(campaign, *["w2"] * (game == 3), rolls=[DEAD] * (game == 3))
        edit(campaign, "blades", f"Spent after game {game}", [Gold(amount=-10)])
        edit(campaign, "blades", f"Found after game {game}", [Wyrdstone(amount=1)])
    past, gold = campaign.store.entries(), campaign.store.roster("blades").gold
    (death,) = remedies(campaign, campaign.store.battle(3), "blades")
    address = "/c/trial/battles/3/correct/"
    form = {"blades:result": "lost", "court:result": "won", "blades:gold": -15, "reason": "Misread"}
    form["blades:remedy"] = death.key

    shown = visitor.send(address, "correct", **form).text
    assert set(re.findall(r"(\w+) after game (\d)", shown)) == {("Spent", n) for n in "345"}
    assert campaign.store.entries() == past
    seen = re.search('name="seen" value="(.+?)"', shown)[1]
    assert (
        visitor.send(address, "correct", seen=seen, **form | {"blades:gold": 9}).status_code == 422
    )
    assert visitor.send(address, "correct", seen=seen, **form).status_code == 303

    assert campaign.store.entries()[: len(past)] == past
    assert table(campaign) == [(1, "blades", 4, 1, 12), (2, "court", 1, 4, 3)]
    roster = campaign.store.roster("blades")
    assert (roster.gold, bool(roster.find("w2"))) == (gold - 15, True)
    assert (
        Season(campaign).fallen().losses
        == remedies(campaign, campaign.store.battle(3), "blades")
        == []
    )
    assert adds_up(campaign)


def test_a_correction_outlasts_a_players_undo_but_not_its_battle(campaign):
    marta, before = player(campaign, "Marta", "blades"), campaign.store.rosters()
    on_paper(campaign)
    edit(marta, "blades", "Found", [Gold(amount=1)])
    own = campaign.store.last_entry()
    fined = ManualAdjustment(result=Result.WON, effects=(Gold(amount=-30),))
    correct(campaign, 1, AS_REPORTED | {"blades": fined}, "Miscounted")
    with pytest.raises(InputError, match="cannot be undone"):
        undo(marta, own + 1)
    undo(marta, own)
    assert campaign.store.roster("blades").gold == before["blades"].gold - 30
    withdraw(campaign, 1, "Never played")
    assert campaign.store.rosters() == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({}, "change nothing"),
        ({"court": ManualAdjustment(result=Result.WON)}, "a winner and a loser"),
        (
            {"court": ManualAdjustment(result=Result.LOST, effects=(Wyrdstone(amount=-1),))},
            "has only 0",
        ),
    ],
)
def test_a_correction_that_cannot_be_is_refused(campaign, change, cause):
    on_paper(campaign)
    with pytest.raises(InputError, match=cause):
        plan_correction(campaign, campaign.store.battle(1), AS_REPORTED | change)


def test_rules_change_from_a_date_on(campaign, monkeypatch):
    day = campaigns.today() + timedelta(days=7)
    campaign.change_rules(select("sewers"), day)
    campaign.change_rules(select("madness"))
    on_paper(campaign)
    assert (campaign.edition.number, campaign.coming_edition.starts) == (1, day)
    monkeypatch.setattr(campaigns, "today", lambda: day)
    on_paper(campaign)
    assert [battle.edition for battle in campaign.store.battles()] == [1, 2]
    assert campaign.edition.selection == select("madness")
    with pytest.raises(InputError, match="in the past"):
        campaign.change_rules(select(""), day - timedelta(days=1))


@pytest.mark.parametrize("close", ["paper", "withdrawn"])
def test_the_rolls_of_an_unfinished_step_stay_on_the_record(campaign, close):
    blades, _ = fight(campaign, "w2", "w3")
    answer(blades, DEAD)
    blades.take_back(blades.prompt().place)
    answer(blades, LEG_WOUND)
    before = campaign.store.rosters()
    blades.leave_to_paper("") if close == "paper" else withdraw(campaign, 1, "Wrong")
    (note,) = (entry for entry in campaign.store.entries() if entry.kind == "note")
    rolls = [(line.answered.value, line.answered.struck) for line in note.lines]
    assert rolls == [(DEAD, True), (LEG_WOUND, False)]
    assert (campaign.store.rosters(), campaign.store.drafts()) == (before, {})


@pytest.mark.slow
def test_the_season_survives_export_and_import(campaign, repository):
    player(campaign, "Marta", "blades")
    blades, court = fight(campaign, "w2", "w3")
    answer(blades, CAPTURED, DEAD)
    finish(blades)
    finish(court)
    (offer,) = campaign.store.status().offers
    answer(OfferRunner(campaign, offer), "ransom", 5)
    correct(campaign, 1, dict.fromkeys(AS_REPORTED, ManualAdjustment(result=Result.DREW)), "Agreed")
    set_scoring(campaign, Scoring(draw=2))
    award(campaign, "court", 1, "Painted")
    campaign.change_rules(select("madness"), campaigns.today() + timedelta(days=1))

    text = export_campaign(campaign)
    copy = import_campaign(repository, ORGANISER, text, "file")
    assert export_campaign(copy) == text
    assert table(copy) == [(1, "court", 0, 0, 3), (2, "blades", 0, 0, 2)]
    assert Season(copy).fallen().losses == Season(campaign).fallen().losses != []
    assert story(copy, "blades", "w3") == story(campaign, "blades", "w3")
    assert "for 5 gc" in Visitor().read(f"/c/{copy.id}/")
    assert copy.coming_edition == campaign.coming_edition
