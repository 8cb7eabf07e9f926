"""A condition may ask about a fight with these terms."""

from wyrdhouse.rules import Term
from wyrdhouse.rules.vocabulary import Quantity

ENEMY = Term("enemy", "True of the warrior whom he strikes, or who strikes him", wraps=True)

# The kind of harm.
OTHER = Term("other", "True of the other party to an event, such as the charger", wraps=True)
MELEE = Term("melee", "The blow is struck in close combat")
SHOOTING = Term("shooting", "The blow is a missile")
SPELL = Term("spell", "The harm comes from a spell or a prayer")
PRAYER = Term("prayer", "The harm comes from a prayer")
FIRE = Term("fire", "The harm comes from fire")
CRITICAL = Term("critical", "The injury comes from a critical hit")
BLOW = Term(
    "blow",
    "The blow is the extra one of that trait, such as a tail",
    names=("ability", "skill", "mutation", "item", "condition"),
)
OFF_HAND = Term("off-hand", "The blow is struck with a second weapon")
COATED = Term("coated", "The weapon is the one that any poison of his coats")
PART_LOADED = Term("part-loaded", "The gun has some of its barrels loaded, and not all")
BARE = Term("bare", "The blow is struck with no weapon: a fist, a claw, a hoof")
AIMING = Term("aiming", "He has a target in view, which `enemy` describes")
HATING = Term("hating", "He hates this enemy")

# What is in his hands.
WIELDS = Term("wields", "Something in his hands, by id or tag", names=("item", "upgrade"))
PAIR = Term("pair", "He wields two of these, by id or tag", names=("item", "upgrade"))
TWO_WEAPONS = Term("two-weapons", "He has a weapon in more than one hand")
TWO_PARRIES = Term("two-parries", "He wields two things that parry")
UNARMED = Term("unarmed", "He has no weapon in his hands")
FIST = Term("fist", "The blow is struck with his bare hands")
NATURAL_FIGHTER = Term("natural-fighter", "He needs no weapon to fight well")
MISSILE_WEAPON = Term("missile-weapon", "He carries a missile weapon that burdens him")
MOUNTED = Term("mounted", "He is riding")
FRENZIED = Term("frenzied", "His frenzy is on him")

# Marks that last until the end of a round of close combat.
CHARGING = Term("charging", "He charged this turn")
CHARGED = Term("charged", "He was charged this turn")
DIVING = Term("diving", "His charge was a diving charge")
FIRST_ROUND = Term("first-round", "It is the first round of his combat")
AFRAID = Term("afraid", "He failed a fear test when charged")
DAZED = Term("dazed", "A blow has cost him this round's attacks")
SPECIAL_ATTACK = Term("special-attack", "He chose the special attack that a rule offers him")
OWN_TURN = Term("own-turn", "This round of close combat is fought in his own side's turn")
ROUND_MARKS = frozenset(
    term.id
    for term in (CHARGING, CHARGED, DIVING, FIRST_ROUND, AFRAID, DAZED, SPECIAL_ATTACK, OWN_TURN)
)
CHARGER_MARKS, CHARGED_MARKS = (FIRST_ROUND.id, CHARGING.id), (FIRST_ROUND.id, CHARGED.id)

# Marks that last until the end of his turn.
MOVED = Term("moved", "He moved this turn")
RAN = Term("ran", "He ran this turn")
FIRED = Term("fired", "He fired this turn")
STOOD_UP = Term("stood-up", "He stood up this turn")
STEADIED = Term("steadied", "A close combat phase has passed since he stood up")
TURN_MARKS = frozenset(term.id for term in (MOVED, RAN, FIRED, STOOD_UP, STEADIED))

# Marks that last longer.
STUPEFIED = Term("stupefied", "He failed his last stupidity test")
RELOADING = Term("reloading", "All his missile weapons are spent, jammed or being reloaded")
UNLOADED = Term("unloaded", "He has not spent a turn standing still since he fired")
DROPPED_MAIN = Term("dropped-weapon", "He has dropped his main weapon in this combat")
DROPPED_SECOND = Term("dropped-second-weapon", "He has dropped his second weapon in this combat")
SOBERED = Term("sobered", "He has been down in this battle, which ended his frenzy")
WAS_HIT = Term("was-hit", "He has used his save against the first hit of the battle")
MET_DOOM = Term("met-doom", "He has taken the critical hit to which he was doomed")
REROLLED_TEST = Term("rerolled-test", "He has used his one re-roll of a test")
WAS_TESTED = Term("was-tested", "He has used his free pass of a test")

# Where he is.
IN_BATTLE = Term("in-battle", "He is in a battle or a fight, rather than on the roster sheet")
OUTNUMBERED = Term("outnumbered", "He is fighting two or more enemies")
INDOORS = Term("indoors", "He is inside a building or a ruin")
COVER = Term("cover", "His target is in cover")
OVER_A_FIGHT = Term("over-a-fight", "His shot passes over a model who is in close combat")
WITHIN_INITIATIVE = Term("within-initiative", "His target is within his own Initiative in inches")
LONG_RANGE = Term("long-range", "His target is beyond half range")
RAPID_FIRE = Term("rapid-fire", "He chose to fire faster, where his weapon allows it")
POINT_BLANK = Term("point-blank", "The shot opens a close combat")
LARGE = Term("large-target", "His target is a Large Target")
BRACE = Term("brace", "He carries two of the weapon that he fires")

TEST = Term("test", "The test being taken, by id or tag", names=("test",))

DISTANCE = Quantity[float]("distance", "The inches from the shooter to his target", float)
STRENGTH = Quantity[float]("strength", "The Strength of the hit, once it has been scored", float)
