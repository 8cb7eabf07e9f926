"""The campaign bot plays the time between battles, as a sensible club member would.

He reads the values of the options, and knows no rule, item or skill by name. Where he has no
opinion he takes the suggestion.
"""

from collections.abc import Hashable, Sequence
from statistics import fmean

from wyrdhouse.bots.campaign_judge import worth_of, worth_to_anyone
from wyrdhouse.bots.shopping import deal_value, has_room, is_worth_opening
from wyrdhouse.bots.valuation import LASTING_BONUS, SHARD, gain_from_trait, worth
from wyrdhouse.campaign.advance_options import AdvanceOption
from wyrdhouse.campaign.exploration import DiceOption, ExplorationResult, Find
from wyrdhouse.campaign.trade.menus import Menu
from wyrdhouse.campaign.trade.selling import ShardSale
from wyrdhouse.dice import Choice, Json, Option, Pick, Player, Question
from wyrdhouse.memo import clearable_cache
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.language.verb import Prospect
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import Skill

_COMFORTABLE = 100
"""With this much gold and a full warband, he can afford to hoard wyrdstone."""


class CampaignBot(Player):
    """Keep one for a whole season: he remembers the menus that were not worth opening."""

    def __init__(self) -> None:
        self._passed_over: dict[Hashable, int] = {}

    def answer(self, question: Question[object]) -> Json:
        if isinstance(question, Choice):
            return self._choose(question.options).id
        if isinstance(question, Pick):
            return [option.id for option in question.options[: question.most]]
        return question.suggest()

    def _choose(self, options: Sequence[Option[object]]) -> Option[object]:
        """Pick the best deal, or else the first menu with a good deal on it, or else the way out.

        The earliest of equals wins, which is the suggestion.
        """
        direct = [option for option in options if not isinstance(option.value, Menu)]
        best = max(direct, key=lambda option: _option_value(option.value), default=None)
        if best is None or _option_value(best.value) <= 0:
            menus = (option for option in options if self._offers_a_bargain(option.value))
            return next(menus, best or options[0])
        return best

    def _offers_a_bargain(self, menu: object) -> bool:
        if not isinstance(menu, Menu) or not is_worth_opening(menu):
            return False
        if (sheet := menu.subject) is None:
            return self._has_a_bargain(menu)
        # What was not worth buying for him stays so, until there is more gold to spend.
        band, warrior = sheet.band, sheet.warrior
        his = (warrior.type, warrior.rank, warrior.count, warrior.equipment, len(warrior.advances))
        key = (band.rules, menu.why.key, his, has_room(band))
        if band.roster.gold <= self._passed_over.get(key, -1):
            return False
        if not (has_bargain := self._has_a_bargain(menu)):
            self._passed_over[key] = band.roster.gold
        return has_bargain

    def _has_a_bargain(self, menu: Menu) -> bool:
        values = (entry.value for entry in menu.entries())
        return any(self._offers_a_bargain(each) or deal_value(each) > 0 for each in values)


def _option_value(value: object) -> float:
    """Return a value that can be compared only among the options of one question."""
    match value:
        case DiceOption(rules, results):
            return fmean(_haul(rules, each) for each in results)
        case ShardSale():
            return _sale(value)
        case Prospect():
            return worth_of(value)
        case AdvanceOption():
            return _lesson(value)
    return deal_value(value)


def _haul(rules: Ruleset, result: ExplorationResult) -> float:
    return SHARD * result.shards + (_find(rules, result.find) if result.find else 0)


@per_ruleset(256, clearable_cache)
def _find(rules: Ruleset, find: Find) -> float:
    return worth_to_anyone(rules, find.verbs)


def _sale(sale: ShardSale) -> float:
    """A shard that is kept is worth less to a warband that needs gold now."""
    band = sale.band
    kept = SHARD * 0.6 if has_room(band) or band.roster.gold < _COMFORTABLE else SHARD
    return sale.gold - kept * sale.shards


def _lesson(lesson: AdvanceOption) -> float:
    sheet, gain = lesson.sheet, lesson.gain
    if isinstance(gain, str):
        improved = sheet.warrior.but(advances=(*sheet.warrior.advances, gain))
        return worth(Sheet(sheet.band, improved)) - worth(sheet)
    return gain_from_trait(sheet, gain.ref) if isinstance(gain, Skill) else LASTING_BONUS / 2
