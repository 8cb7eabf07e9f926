"""A player for the time between battles, with the habits of a sensible club member.

He reads the values of the options, and knows no rule, item or skill by name. Where he has no
opinion he takes the suggestion.
"""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from wyrdhouse.bots.appraisal import BOON, SHARD, gain_from, promise, worth
from wyrdhouse.bots.spending import appeal
from wyrdhouse.campaign.exploration import Find, Haul, Prospect
from wyrdhouse.campaign.lessons import Lesson
from wyrdhouse.campaign.outcomes import Candidate, Outcome
from wyrdhouse.campaign.trade.wyrdstone import ShardSale
from wyrdhouse.dice import Choice, Json, Option, Pick, Player, Question
from wyrdhouse.warband import size
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import Skill

_COMFORTABLE = 100
"""With this much gold and a full warband, he can afford to hoard wyrdstone."""


class Steward(Player):
    def answer(self, question: Question[object]) -> Json:
        if isinstance(question, Choice):
            return _best(question.options).id
        if isinstance(question, Pick):
            return [option.id for option in question.options[: question.most]]
        return question.suggest()


def _best(options: Sequence[Option[object]]) -> Option[object]:
    """The earliest of equals, which is the suggestion."""
    return max(options, key=lambda option: _merit(option.value))


def _merit(value: object) -> float:
    """Comparable only among the options of one question."""
    match value:
        case Prospect(hauls):
            return fmean(map(_haul, hauls))
        case ShardSale():
            return _sale(value)
        case Outcome():
            return promise(value)
        case Candidate(sheet, outcome):
            return _suitability(sheet, outcome)
        case Lesson():
            return _lesson(value)
    return appeal(value)


def _haul(haul: Haul) -> float:
    return SHARD * haul.shards + (_find(haul.find) if haul.find else 0)


@lru_cache(maxsize=256)
def _find(find: Find) -> float:
    return promise(find.does)


def _sale(sale: ShardSale) -> float:
    """A shard that is kept is worth less to a warband that needs gold now."""
    band = sale.band
    is_full = size.members(band).value >= size.maximum_size(band).value
    kept = SHARD if is_full and band.roster.gold >= _COMFORTABLE else SHARD * 0.6
    return sale.gold - kept * sale.shards


def _suitability(sheet: Sheet, outcome: Outcome) -> float:
    """The likeliest passes a test, the cheapest takes a risk, and the best gets a gift."""
    if outcome.test:
        return sheet.profile.of(outcome.test)
    if promise(outcome, life=0) != promise(outcome):
        return -worth(sheet)
    return worth(sheet)


def _lesson(lesson: Lesson) -> float:
    sheet, gain = lesson.sheet, lesson.gain
    if isinstance(gain, str):
        improved = sheet.warrior.but(advances=(*sheet.warrior.advances, gain))
        return worth(Sheet(sheet.band, improved)) - worth(sheet)
    return gain_from(sheet, trait=gain.ref) if isinstance(gain, Skill) else BOON / 2
