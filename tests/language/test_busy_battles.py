"""Whole battles under a rule that uses most verbs and events at once."""

from random import Random

import pytest

from tests.support.battles import OPEN_GROUND
from tests.support.reacting import club
from tests.support.tracking import Tracked, any_tap
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle.form import check_report
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.progress import Progress
from wyrdhouse.battle.seeding import seeded_battle
from wyrdhouse.battle.turns import advance, write_report
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import RandomPlayer
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.sheet import Band

BUSY = """
    add:
      pool.fate: {points: D3 + 1, rerolls: roll}
      marker.pit: {stays: true, range: 1, do: {test: I, failed: {become: knocked-down}}}
      action.hex: {open_to: hero, target: enemy within 18, do: {hit: 1, strength: 5, to: other}}
      action.swig: {stage: moves, free: true, uses: 2, open_to: leader, do: {boost: {S: 1}}}
      step.tremor:
        follows: recovery
        for: battle
        do: {roll: D6, rows: {1: {injure: true, to: random model}}}
    reacts:
      - {event: battle-begins, for: warband, do: [{place: pit, number: 2}, {summon: zombie}]}
      - {event: recovers, when: D6 = 6, do: {give: item.pistol, until: D3 turns}}
      - {event: must-move, when: D6 = 1, do: [{charge: nearest enemy}, {rush: nearest enemy}]}
      - {event: runs, do: {roll: D6, rows: {1: {lose: {wounds: 1}}}}}
      - {event: declares-charge, do: {test: Ld, modifier: 2, failed: cancel}}
      - event: about-to-be-charged
        do: {choose: {Shoot: {shoot: other}, Run: flee, Back: {move: D3, away_from: other}}}
      - {event: is-hit, when: melee, uses: 1, per: turn, do: {strike: 1}}
      - {event: wounded, do: {test: Ld, failed: flee}}
      - {event: hits, do: {roll: D6, rows: {6: {take: item.sword, to: other, until: for-good}}}}
      - {event: about-to-fall, do: {roll: D6, rows: {6: [cancel, {become: stunned}]}}}
      - event: fells
        do: [{gain: {gold: D6, experience: 1}}, {give: ability.frenzy, until: 2 battles}]
      - {event: fallen, do: {roll: D6, rows: {1: {leave: Eaten}, 2: {summon: zombie}}}}
      - {event: leader-falls, for: chosen hero, do: lead}
      - {event: stands-up, do: {roll: D6, rows: {1: remove}}}
      - {event: rout-test, do: {may: 'Trust to fate?', do: [{spend: {pool.fate: 1}}, cancel]}}
      - {event: turn-ends, for: warband, when: turn >= 5, do: win}
"""


def rosters_of(rules, count):
    return [sample(each, rules).but(id=each) for each in ("reikland", "skaven", "undead")[:count]]


def check(rules, rosters, report):
    check_report(report, [Band(rules, roster) for roster in rosters])
    for roster in rosters:
        applied(roster, report.side(roster.id).effects)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_simulated_battle_goes_on_from_each_checkpoint(seed):
    rules = club(BUSY)
    rosters = rosters_of(rules, 2 + seed // 2)
    players = [SensibleBot() if seed % 2 else RandomPlayer(seed) for _ in rosters]
    progress, kinds = new_battle(rules, rosters, "skirmish", "street"), set()
    for step in range(1000):
        battle = seeded_battle(
            rules, progress, players, f"{seed}/{step}", OPEN_GROUND, watched=True
        )
        advance(battle)
        kinds.update(entry.kind for entry in battle.log.entries)
        progress = Progress.parse(battle.progress.plain())
        if progress.closed:
            break
    assert progress.closed
    assert {"action", "marker", "rule"} <= kinds
    check(rules, rosters, write_report(battle))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_any_taps_can_be_undone_and_give_a_sound_report(seed):
    rules, random = club(BUSY), Random(seed)
    rosters = rosters_of(rules, 2 + seed % 2)
    game = Tracked(rules, *rosters)
    for _ in range(80):
        game.tap(any_tap(game.table, random))
    before = game.report, game.due
    game.undo(game.did("a1", "critical"))
    assert (game.report, game.due) == before
    game.undo(random.randint(2, 80))
    check(rules, rosters, game.report)
