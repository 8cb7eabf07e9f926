"""How a warrior rides and arms himself, for a club's limits, prices and the like to ask about."""

from wyrdhouse.combat import terms
from wyrdhouse.combat.fighter import NOTHING, BattleExtras, EffectiveStats, Fighter
from wyrdhouse.combat.marks import STATS_OF_COMBAT
from wyrdhouse.rules import Facts
from wyrdhouse.rules.vocabulary import FactSource, Mention
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.terms import FRIEND

BEARING_TERMS = (
    terms.WIELDS,
    terms.PAIR,
    terms.TWO_WEAPONS,
    terms.TWO_PARRIES,
    terms.UNARMED,
    terms.NATURAL_FIGHTER,
    terms.MISSILE_WEAPON,
    terms.MOUNTED,
    terms.FRENZIED,
)
"""On the roster, these say how he would begin a battle."""

_WORDS = frozenset(term.id for term in BEARING_TERMS)


def _is_asked_of_the_roster(mention: Mention) -> bool:
    word = mention.word.removeprefix(FRIEND.of(""))
    is_of_himself_in_a_fight = word == mention.word and mention.stat in STATS_OF_COMBAT
    return word.partition(".")[0] in _WORDS and not is_of_himself_in_a_fight


def _bearing(sheet: Sheet) -> Facts:
    if sheet.band.is_draft:
        return NOTHING
    fresh = EffectiveStats(Fighter(sheet.draft, BattleExtras()), NOTHING, {})
    return {fact for fact in fresh.facts if fact.partition(".")[0] in _WORDS}


BEARING = FactSource(Sheet, _is_asked_of_the_roster, _bearing)
