"""The question in an odds page's address. All of it is there, so that the link can be shared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.http import QueryDict

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.packs import installed_packs
from wyrdhouse.app.rulesets import rule_ids
from wyrdhouse.errors import InputError
from wyrdhouse.odds.matchups import Contest, Matchup, RosterWarrior, WarriorSpec
from wyrdhouse.rules import Selection
from wyrdhouse.warband.copies import portable_roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.web.shell.fields import WholeNumber, cleaned

OURS = "ours"
MOST_RULESETS = 4
WARRIOR_FIELDS = "abcde"
_LONGEST_RULES = 400


class WarriorFields(NamedTuple):
    """A warrior is either typed in, or picked from the campaign's rosters."""

    name: str
    typed: str
    picked: str


@dataclass(frozen=True)
class OddsQuery:
    """This reads the parameters of an odds page's address. Each reader raises `InputError`."""

    parameters: QueryDict
    campaign: Campaign | None

    def text(self, name: str) -> str:
        return self.parameters.get(name, "").replace("\0", "").strip()

    def number(self, name: str, label: str, usual: int) -> int:
        return int(cleaned(WholeNumber(label, usual), self.text(name)))

    @cached_property
    def bands(self) -> Sequence[Band]:
        return self.campaign.bands() if self.campaign else ()

    @cached_property
    def warriors(self) -> list[WarriorFields]:
        return [WarriorFields(x, self.text(x), self.text(f"{x}_is")) for x in WARRIOR_FIELDS]

    def entrant(self, fields: WarriorFields) -> WarriorSpec:
        if not fields.picked:
            return fields.typed
        warband, _, warrior = fields.picked.partition("/")
        for band in self.bands:
            if band.roster.id == warband and band.roster.find(warrior):
                return RosterWarrior(portable_roster(band), warrior)
        raise InputError(f"warrior {fields.name.upper()} is no longer in the campaign")

    def matchup(self, contest: Contest) -> Matchup:
        first, second, *others = self.warriors
        more = [each for each in others if contest is Contest.DUEL and (each.typed or each.picked)]
        return Matchup(
            self.entrant(first),
            tuple(map(self.entrant, (second, *more))),
            contest,
            charged=self.text("charge") == "them",
            charging=self.text("round") == "charging",
            first_round=self.text("round") == "first",
            distance=self._distance() if contest is Contest.SHOT else 0,
            cover="cover" in self.parameters,
            moved="moved" in self.parameters,
            spell=self.text("spell"),
            setting=self.text("setting"),
        )

    def _distance(self) -> float:
        try:
            return float(self.text("range").replace(",", "."))
        except ValueError:
            raise InputError("give the range, in inches") from None

    @cached_property
    def rulesets(self) -> dict[str, str]:
        """Return the name of each ruleset on offer, by its id."""
        whole = (pack for pack in installed_packs() if not pack.is_gallery)
        packs = {pack.id: pack.header.name or pack.id for pack in whole}
        return ({OURS: "Our rules"} if self.campaign else {}) | packs

    @property
    def main_ruleset(self) -> str:
        return self.text("rules") or next(iter(self.rulesets))

    def selection(self, words: str) -> Selection:
        if len(words) > _LONGEST_RULES:
            raise InputError(f"name the rules in {_LONGEST_RULES} characters at most")
        ours = self.campaign.selection if self.campaign else None
        ids = rule_ids(words, ours)
        if ours is None or OURS not in ids:
            return Selection(rules=ids)
        return ours.but(rules=(*ours.rules, *(word for word in ids if word != OURS)))

    def selections(self) -> dict[str, Selection]:
        """Return the selections to compare, by name, with the main one first."""
        asked = [self.main_ruleset, *self.parameters.getlist("beside"), self.text("mix")]
        chosen = dict.fromkeys(filter(None, asked))
        if len(chosen) > MOST_RULESETS:
            raise InputError(f"put {MOST_RULESETS} rulesets side by side at most")
        return {self.rulesets.get(words, words): self.selection(words) for words in chosen}
