"""The builder's overview: who is in the warband, who could be, and its stores."""

from collections import Counter

from wyrdhouse.app.actors import Role
from wyrdhouse.app.warbands import adjusting, building
from wyrdhouse.errors import InputError
from wyrdhouse.render import cards
from wyrdhouse.warband import prices
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.tracks import track_name
from wyrdhouse.web.shell.pages import Context, action
from wyrdhouse.web.shell.posted import Posted
from wyrdhouse.web.warbands.base import MOST_BATTLES, EditingPage

RANKS = {rank: rank.replace("-", " ").title() for rank in Rank}


def sent_rank(form: Posted) -> Rank:
    if (rank := form.text("rank")) not in RANKS:
        raise InputError(f"a warrior is one of: {', '.join(RANKS.values())}")
    return Rank(rank)


class Builder(EditingPage):
    template = "warbands/build.html"

    def context(self) -> Context:
        band, rules = self.editor.band, self.editor.band.rules
        found, on_offer = self.problems(), building.recruits(self.editor)
        return {
            "problems": found,
            "troubled": {each.warrior for each in found if not each.is_warning},
            "unfinished": {each.warrior for each in found if each.is_warning},
            "warriors": [
                (cards.card(sheet), prices.model_cost(sheet, starting=True) * sheet.warrior.count)
                for sheets in cards.sections(band).values()
                for sheet in sheets
            ],
            "recruits": {
                title: [offer for offer in on_offer if offer.thing.rank is rank]
                for rank, title in cards.SECTIONS.items()
            },
            "stash": [
                (gear, count, cards.gear_note(rules, gear))
                for gear, count in Counter(band.roster.stash).items()
            ],
            "traits": [(held, cards.held_note(rules, held)) for held in band.roster.traits],
            "tracks": [
                (f"track-{track}", track_name(rules, track), points)
                for track, points in band.roster.tracks.items()
            ],
            "ranks": RANKS,
            "is_retired": band.roster.id in self.campaign.store.affairs().retired,
        }

    @action(Role.PLAYER)
    def hire(self, form: Posted) -> str:
        hired = building.hire(self.editor, form.required("type"), form.text("reason"))
        return self.url("warbands:warrior", self.editor.warband, hired)

    @action(Role.PLAYER)
    def enlist(self, form: Posted) -> str:
        name = form.required("type", "a type")
        hired = adjusting.enlist(self.editor, name, sent_rank(form), form.text("reason"))
        return self.url("warbands:warrior", self.editor.warband, hired)

    @action(Role.PLAYER)
    def treasury(self, form: Posted) -> None:
        self.check_unchanged(form)
        rules, roster = self.editor.band.rules, self.editor.band.roster
        wanted = adjusting.Treasury(
            gold=form.number("gold"),
            wyrdstone=form.number("wyrdstone", least=0),
            battles=form.number("battles", "battles fought", least=0, most=MOST_BATTLES),
            tracks={
                track: form.number(f"track-{track}", track_name(rules, track), least=0)
                for track in roster.tracks
                if f"track-{track}" in form
            },
        )
        adjusting.set_treasury(self.editor, wanted, form.text("reason"))
        self.tell("Saved.")

    @action(Role.PLAYER)
    def retire(self, form: Posted) -> str:
        self.campaign.retire(self.editor.warband, "back" not in form)
        return self.url("warbands:roster", self.editor.warband)
