"""What a club's rules put on the pages of the builder, the season and the other player."""

import pytest

from tests.support.campaigns import adds_up, answer, edit, enter, fight
from tests.support.web import Visitor
from wyrdhouse.app.season.standings import Season
from wyrdhouse.app.sequences.runners import OfferRunner
from wyrdhouse.app.warbands import building
from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Selection
from wyrdhouse.warband import training
from wyrdhouse.warband.effects import Lose, MarkTrack


def playing(campaign, rule):
    pack = f"id: club\nrules:\n  ours:\n    {rule}"
    campaign.change_rules(Selection(club_packs={"club.yaml": pack}))
    return enter(campaign)


def test_a_warbands_track_is_shown_and_counted_in_the_standings(campaign, visitor):
    playing(campaign, "add: {track.renown: {of: warband, standings_points: 2}}")
    edit(campaign, "court", "Famous", [MarkTrack(warrior=None, track="renown", amount=3)])
    season = Season(campaign)
    assert [(row.warband, row.points) for row in season.standings()] == [
        ("court", 6),
        ("blades", 0),
    ]
    assert "Renown 3" in visitor.read("/c/trial/season/")
    assert [line.split(",")[-1] for line in season.standings_csv().split()] == ["Renown", "3", "0"]


@pytest.mark.slow
def test_the_enemys_player_is_asked_on_a_page_of_his_own(campaign):
    choice = "{may: Rob him?, to: other, do: {gain: {gold: 7}}}"
    playing(campaign, f"reacts: [{{event: injury-roll, do: {choice}}}]")
    answer(fight(campaign, "w2")[0], [4, 4])
    (offer,) = campaign.store.status().offers
    assert "Rob him?" in Visitor.joined(campaign, "Marta", "court").read(
        f"/c/trial/offers/court/{offer.id}/"
    )
    answer(OfferRunner(campaign, offer), "yes")
    assert (campaign.store.roster("court").gold, adds_up(campaign)) == (107, True)


@pytest.mark.slow
def test_a_wizard_must_pick_one_of_the_two_spells_that_were_rolled(campaign, visitor):
    playing(campaign, "sets: {spell-rolls: 2}")
    wizard = next(sheet for sheet in campaign.band("court").sheets if training.lores(sheet))
    known = (held for held in wizard.warrior.traits if held.kind == "spell")
    his_id, page = wizard.warrior.id, f"/c/trial/w/court/build/{wizard.warrior.id}/"
    edit(campaign, "court", "Forgot", [Lose(warrior=his_id, trait=held) for held in known])
    assert "roll your own die 2 times" in visitor.read(page)

    def editor():
        return RosterEditor(campaign, "court")

    rolled = set(building.roll_starting_spell(editor(), his_id, "1"))
    assert len(rolled) == 2
    assert set(building.roll_starting_spell(editor(), his_id, "2")) == rolled
    assert "Choose a starting spell" in visitor.read(page)
    other = next(s for s in training.unknown_spells(editor().band.sheet(his_id)) if s not in rolled)
    with pytest.raises(InputError, match="cannot learn"):
        building.learn(editor(), his_id, other.ref)
    building.learn(editor(), his_id, (picked := rolled.pop()).ref)
    assert training.known_spells(editor().band.sheet(his_id)) == [picked]
