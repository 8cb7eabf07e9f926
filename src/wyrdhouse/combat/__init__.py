"""This layer resolves fights, shots and tests, as pure steps that any dice can run.

A `Fighter` is a warrior compiled once; a `State` is all that changes. An attacker and a defender
compile into a cached `AttackPlan`, and the steps read only that. Nothing here needs geometry.
"""

from wyrdhouse.combat.blow import Harm as Harm
from wyrdhouse.combat.checks import cast as cast
from wyrdhouse.combat.checks import may_cast as may_cast
from wyrdhouse.combat.checks import resists_spell as resists_spell
from wyrdhouse.combat.checks import take_test as take_test
from wyrdhouse.combat.fighter import EffectiveStats as EffectiveStats
from wyrdhouse.combat.fighter import Fighter as Fighter
from wyrdhouse.combat.fighter import fighter as fighter
from wyrdhouse.combat.fighter import prepare as prepare
from wyrdhouse.combat.hands import Weapon as Weapon
from wyrdhouse.combat.harm import lay_low as lay_low
from wyrdhouse.combat.harm import parting_blow as parting_blow
from wyrdhouse.combat.harm import roll_injury as roll_injury
from wyrdhouse.combat.harm import suffer as suffer
from wyrdhouse.combat.melee import Strike as Strike
from wyrdhouse.combat.melee import fight_round as fight_round
from wyrdhouse.combat.plan import AttackPlan as AttackPlan
from wyrdhouse.combat.plan import ExplainedScore as ExplainedScore
from wyrdhouse.combat.plan import Hit as Hit
from wyrdhouse.combat.schedule import EngagedFighter as EngagedFighter
from wyrdhouse.combat.shooting import Aim as Aim
from wyrdhouse.combat.shooting import Shot as Shot
from wyrdhouse.combat.shooting import aim as aim
from wyrdhouse.combat.shooting import can_fire as can_fire
from wyrdhouse.combat.shooting import catch as catch
from wyrdhouse.combat.shooting import shoot as shoot
from wyrdhouse.combat.shooting import weapon_range as weapon_range
from wyrdhouse.combat.state import KNOCKED_DOWN as KNOCKED_DOWN
from wyrdhouse.combat.state import OUT_OF_ACTION as OUT_OF_ACTION
from wyrdhouse.combat.state import STANDING as STANDING
from wyrdhouse.combat.state import STUNNED as STUNNED
from wyrdhouse.combat.state import State as State
from wyrdhouse.combat.state import end_round as end_round
from wyrdhouse.combat.state import end_turn as end_turn
from wyrdhouse.combat.state import leave_combat as leave_combat
