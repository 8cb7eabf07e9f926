"""These entries describe scenarios, the places where they are fought, and what they award."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from pydantic import PositiveInt

from wyrdhouse.battle.facts import FactId
from wyrdhouse.battle.report import OPPONENT, SCENARIO, SETTING
from wyrdhouse.battle.table import Layout, Tabletop
from wyrdhouse.rules import (
    ALWAYS,
    Code,
    Entry,
    Facts,
    Kind,
    Ruleset,
    SmallCount,
    Trait,
    When,
    id_of,
)
from wyrdhouse.rules.language.verb import Block
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import TrackId

TURN_LIMIT = 30
"""A stalemate is a draw after this many turns each."""

AwardId = Annotated[str, id_of("award")]
ScenarioId = Annotated[str, id_of("scenario")]


class BattleSetting(Trait):
    """A setting is a kind of place in which to fight, such as the streets."""

    boards: Code[Callable[[int | str, Layout], Tabletop]] | None = None
    """It builds a table from a seed and a scenario's layout. Without it, a ruined city is built."""
    rubble: Annotated[str, id_of("terrain")] | None = None
    """That city's heaps of rubble are of this terrain. Without it, there are none."""


class Award(Entry):
    """An award is earned once, or for each `fact`. Only survivors gain experience."""

    general: bool = False
    """It is given in every scenario, a club's own too. Otherwise a scenario must list it."""
    to: When = ALWAYS
    for_warband: bool = False
    """The warband earns it as a whole."""
    at_once: bool = False
    """It is given as each `fact` happens, in mid-battle too, and in every scenario."""
    carried: bool = False
    """It is for loot that he must carry off the table."""
    fact: FactId | None = None
    done_to: When | None = None
    """Count the facts of which he was the culprit, where the victim was an enemy of this sort."""
    experience: int = 0
    track: TrackId | None = None
    """The experience goes on this track instead."""
    wyrdstone: int = 0
    outcome: Annotated[str, id_of("outcome")] | None = None
    """It is resolved once, for whoever earns it."""
    do: Block = ()
    """These verbs are run for whoever earns it, each time that he does."""
    most_each: PositiveInt | None = None
    """It counts at most this often for one Hero or group."""
    most: PositiveInt | None = None
    """It counts at most this often for one warband."""


class Scenario(Trait):
    """Everyone in the battle holds it, and each warband as a whole."""

    layout: Layout = Layout.CITY
    """It needs this sort of board."""
    setup: Code[Callable[[Any], None]] | None = None
    """Given the battle, it deploys and settles who goes first. Without it, that is standard."""
    turns: SmallCount = TURN_LIMIT
    """Each side has this many turns before time is up."""
    awards: tuple[AwardId, ...] = ()
    """It gives these beside the general ones."""
    without: tuple[AwardId, ...] = ()
    """It does not give these general awards."""
    settings: tuple[Annotated[str, id_of("setting")], ...] = ()
    """It can be fought only in these, or anywhere if there are none."""


SETTINGS = Kind("setting", BattleSetting)
AWARDS = Kind("award", Award)
SCENARIOS = Kind("scenario", Scenario)


def awards_of(rules: Ruleset, scenario_id: str) -> tuple[Award, ...]:
    """A scenario that no pack knows is the club's own, and gives the general awards."""
    scenario = rules.find(SCENARIOS, scenario_id)
    extra, without = (scenario.awards, scenario.without) if scenario else ((), ())
    return tuple(
        award
        for award in rules.all(AWARDS)
        if award.id in extra or ((award.general or award.at_once) and award.id not in without)
    )


def circumstances(
    rules: Ruleset, scenario_id: str, setting_id: str, opponents: Iterable[Band] = ()
) -> Facts:
    """Return the terms that are true of everyone on one side of a battle."""
    facts = {OPPONENT.of(fact) for band in opponents for fact in band.facts}
    if scenario := rules.find(SCENARIOS, scenario_id):
        facts |= SCENARIO.about(scenario)
    if setting := rules.find(SETTINGS, setting_id):
        facts |= SETTING.about(setting)
    return frozenset(facts)
