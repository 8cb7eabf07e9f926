"""A price that one warband names to another stands, whatever becomes of the payer's gold."""

from collections.abc import Mapping
from dataclasses import dataclass

from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.dice import Json, Number, RollLabel
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.roster import Roster


@dataclass(frozen=True)
class AskingPrice(Number):
    """A player is offered sums up to the payer's purse, but a stored answer may be above it now."""

    @staticmethod
    def of(why: RollLabel, payer: Roster) -> "AskingPrice":
        return AskingPrice(why, 0, max(0, payer.gold))

    def read(self, answer: Json) -> int:
        return answer if type(answer) is int and answer > self.most else super().read(answer)


def shortfall(entry: RecordEntry, rosters: Mapping[str, Roster]) -> str:
    """Say why agreed terms cannot be paid for. Return an empty string if they can."""
    for roster in (rosters[warband] for warband in entry.warbands if entry.terms):
        cost = roster.gold - applied(roster, entry.effects_on(roster.id)).gold
        if cost > max(0, roster.gold):
            return (
                f"{roster.name} has {roster.gold} gc, and cannot pay {cost}. Wait until it has the"
                " gold, or call the bargain off and name another price"
            )
    return ""
