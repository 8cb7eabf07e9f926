"""A fight, a shot and a test, as pure steps that any dice can run. No geometry.

A `Fighter` is a warrior compiled once; a `State` is all that changes. An attacker and a defender
compile into a cached `AttackPlan`, and the steps read only that.
"""

from wyrdhouse.combat.blow import Harm
from wyrdhouse.combat.checks import cast, may_cast, resists_spell, take_test
from wyrdhouse.combat.fighter import EffectiveStats, Fighter, fighter, prepare
from wyrdhouse.combat.hands import Weapon
from wyrdhouse.combat.harm import lay_low, parting_blow, roll_injury, suffer
from wyrdhouse.combat.melee import Strike, fight_round
from wyrdhouse.combat.plan import AttackPlan, ExplainedScore, Hit
from wyrdhouse.combat.schedule import EngagedFighter
from wyrdhouse.combat.shooting import Aim, Shot, aim, can_fire, catch, shoot, weapon_range
from wyrdhouse.combat.state import (
    KNOCKED_DOWN,
    OUT_OF_ACTION,
    STANDING,
    STUNNED,
    State,
    end_round,
    end_turn,
    leave_combat,
)

__all__ = [
    "KNOCKED_DOWN",
    "OUT_OF_ACTION",
    "STANDING",
    "STUNNED",
    "Aim",
    "AttackPlan",
    "EffectiveStats",
    "EngagedFighter",
    "ExplainedScore",
    "Fighter",
    "Harm",
    "Hit",
    "Shot",
    "State",
    "Strike",
    "Weapon",
    "aim",
    "can_fire",
    "cast",
    "catch",
    "end_round",
    "end_turn",
    "fight_round",
    "fighter",
    "lay_low",
    "leave_combat",
    "may_cast",
    "parting_blow",
    "prepare",
    "resists_spell",
    "roll_injury",
    "shoot",
    "suffer",
    "take_test",
    "weapon_range",
]
