"""A battle between bots, from what a person types."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from wyrdhouse.app.battles.prebattle import before_battle
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.report import DEFAULT_SCENARIO, DEFAULT_SETTING
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.battle.seeding import seeded_battle
from wyrdhouse.battle.table import Tabletop
from wyrdhouse.battle.terrain import TERRAIN
from wyrdhouse.battle.turns import play
from wyrdhouse.bots.players import BOTS
from wyrdhouse.errors import InputError
from wyrdhouse.formats.boards import read_board
from wyrdhouse.formats.text import read_text
from wyrdhouse.names import unknown
from wyrdhouse.rules import Entry, Kind, Ruleset
from wyrdhouse.warband.roster import Roster

ROLL = "roll"
"""If this is given in place of a scenario, the lower-rated warband rolls for one."""

E = TypeVar("E", bound=Entry)


def named(rules: Ruleset, kind: Kind[E], name: str) -> E:
    entry = rules.named(kind, name)
    if entry is None:
        known = [each.id for each in rules.all(kind)]
        raise InputError(f"the rules in play have no {kind.id} {name!r}, only: {', '.join(known)}")
    return entry


def load_table(path: Path, rules: Ruleset) -> Tabletop:
    terrains = [terrain.id for terrain in rules.all(TERRAIN)]
    return Tabletop(read_board(read_text(path), str(path), terrains))


def simulate(
    rules: Ruleset,
    rosters: Sequence[Roster],
    *,
    seed: int,
    scenario: str = DEFAULT_SCENARIO,
    setting: str = DEFAULT_SETTING,
    bots: Sequence[str] = ("sensible",),
    table: Tabletop | None = None,
) -> Battle:
    """Play a battle to its end. The last of the `bots` plays any further warbands."""
    for bot in bots:
        if bot not in BOTS:
            raise InputError(unknown("bot", bot, BOTS))
    for roster in rosters:
        if not roster.warriors:
            raise InputError(f"{roster.name} has no warriors")
    players = [BOTS[bots[min(n, len(bots) - 1)]](f"{seed}/bot/{n}") for n in range(len(rosters))]
    given = None if scenario == ROLL else named(rules, SCENARIOS, scenario).id
    place = named(rules, SETTINGS, setting).id
    apart = [side.roster for side in new_battle(rules, rosters, given or ROLL, place).sides]
    prelude = before_battle(rules, apart, players, seed, given, place)
    progress = new_battle(rules, prelude.rosters, prelude.scenario, place)
    battle = seeded_battle(rules, progress, players, seed, table, watched=True)
    for line in prelude.lines:
        battle.say("pre-battle", f"{line.text}.", rules=[line.rule] if line.rule else [])
    play(battle)
    return battle
