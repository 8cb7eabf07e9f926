"""What a condition may ask about a model in a battle."""

from wyrdhouse.rules import Term

DOWN = Term("down", "He is not standing")
SENSELESS = Term("senseless", "He is down, and can do nothing at all")
BEGAN_SENSELESS = Term("began-senseless", "He was senseless when his turn began")
ENGAGED = Term("engaged", "He is in close combat")
HELD = Term("held-in-combat", "He is in close combat with an enemy who is standing")
HIDDEN = Term("hidden", "He is hiding")
FLEEING = Term("fleeing", "He is fleeing")
RALLIED = Term("rallied", "He stopped fleeing this turn")
MADE_CHARGE = Term("made-charge", "He charged this turn, even if that fight is over")
FAILED_CHARGE = Term("failed-charge", "He declared a charge this turn, and did not reach")
FELL = Term("fell", "He fell from a height this turn")
CLIMBED = Term("climbed", "He climbed a wall this turn")
MOVE_SPENT = Term("move-spent", "He has had his move for this turn")
SHOT_SPENT = Term("shot-spent", "He has shot or cast this turn")
INERT = Term("inert", "It stands on the table, but is neither a friend nor an enemy to anyone")
ELEVATED = Term("elevated", "He stands well above the ground")
ON = Term("on", "The ground under him, by id or tag", names=("terrain",))
ENTERING = Term("entering", "The zone or the terrain that he enters", names=("zone", "terrain"))
CROSSING = Term("crossing", "The ground in question, by id or tag", names=("terrain",))
ACTION = Term("action", "The action in question, by id or tag", names=("action",))
GAVE = Term(
    "gave",
    "He gave the other party that trait, who still has it",
    names=("condition", "ability", "skill"),
)
FROM_ANOTHER = Term(
    "from-another",
    "He has that trait from somebody who is not the other party",
    names=GAVE.names,
)
ON_TABLE = Term("on-table", "He is on the table")
STANDING = Term("standing", "He is on the table, and on his feet")
FALLEN = Term("fallen", "He went out of action in the battle, or his whole group did")
ESCAPED = Term("escaped", "He has left the table by one of the scenario's exits")
IN_SIGHT = Term("in-sight", "The other party can see him")
CONCEALED = Term("concealed", "He is up against a wall, or on ground that gives cover")
IMMOVABLE = Term("immovable", "Something that he has keeps any rule from moving him")
GUEST = Term("guest", "He is on no roster, like a summoned creature or a Hero's dog")
NEUTRAL = Term("neutral", "He fights for no warband")
TAMED = Term("tamed", "He came as a neutral, and now fights for a warband")
STATE = Term("state", "He is in that state, such as stunned or knocked-down", names=("state",))
