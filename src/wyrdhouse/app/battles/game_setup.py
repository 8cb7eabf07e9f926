"""From what a player picks under Play to the rules, warbands and place of his game."""

from dataclasses import dataclass
from functools import cached_property

from wyrdhouse.app.battles import counting
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.rulesets import load_ruleset, rule_ids
from wyrdhouse.battle.report import DEFAULT_SETTING
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS, BattleSetting
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.warband.copies import missing_entries, missing_type
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band


@dataclass(frozen=True)
class GameSetup:
    """It holds what was picked. Any of its methods may raise `InputError`."""

    campaign: Campaign
    warbands: tuple[str, ...]
    scenario: str
    other_rules: str = ""
    """These are as the player typed them. With none, the game is under the campaign's rules."""
    place: str = ""
    """With no place given, the game has the one that suits the scenario and the other rules."""

    @cached_property
    def selection(self) -> Selection:
        if not (ids := rule_ids(self.other_rules)):
            return self.campaign.selection
        return Selection(rules=ids, prefer=tuple(each for each in ids[:1] if each[0] != "-"))

    @property
    def rules(self) -> Ruleset:
        return load_ruleset(self.selection)

    def rosters(self) -> list[Roster]:
        rules, is_other = self.rules, self.selection != self.campaign.selection
        return [self.campaign.roster_under(rules, w, portable=is_other) for w in self.warbands]

    def lacking(self) -> list[str]:
        """Name what the warriors have and the rules lack, which will have no effect."""
        sheets = (sheet for roster in self.rosters() for sheet in Band(self.rules, roster).sheets)
        names = (
            name for sheet in sheets for name in (missing_type(sheet), *missing_entries(sheet))
        )
        return list(dict.fromkeys(filter(None, names)))

    def setting(self) -> BattleSetting:
        """Whoever types the name of a pack that adds a place means to fight there."""
        if self.place:
            return self.rules.get(SETTINGS, self.place)
        known = [each.id for each in self.rules.all(SETTINGS)]
        added = [each for each in known if each != DEFAULT_SETTING] if self.other_rules else []
        allowed = self.rules.get(SCENARIOS, self.scenario).settings or known
        liked = (each for each in (*added, DEFAULT_SETTING) if each in allowed)
        return self.rules.get(SETTINGS, next(liked, allowed[0]))

    def obstacle(self) -> str | None:
        """Say why the game could not count in the campaign."""
        return counting.obstacle(self.campaign, self.selection, self.rosters())
