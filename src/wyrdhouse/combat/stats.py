"""These are the numbers of a fight, which packs change.

Saves are counted in faces of the die, so that they add up: 1 is 6+, 2 is 5+, 6 never fails.
A stat of the *blow* takes the modifiers of the warrior and of the one weapon that strikes; any
other takes those of all that he wields. A stat named `enemy-` acts on whoever attacks him.
"""

from wyrdhouse.rules import Count, Flag, Stat

# Hands.
HANDS = Stat("hands", "Hands that can hold something; starts at 2")
HANDS_NEEDED = Stat("hands-needed", "Hands that an item fills; starts at 1")
BAD_GRIP = Flag("bad-grip", "What he wields cannot be used together; `item` is any of those things")
PAIRED = Count("paired", "The item is a pair of weapons")
OPENING_WEAPON = Flag("opening-weapon", "He swaps it for another after the first round")
SIDEARM = Flag("sidearm", "A missile weapon that makes one attack in a combat's first round")
FIGHTS_IN_MELEE = Flag(
    "fights-in-melee", "A missile weapon that also fights in every round of a combat"
)
OPENING_SHOT = Flag("opening-shot", "A missile weapon that shoots before a combat's first blows")
ONCE_A_BATTLE = Flag("once-a-battle", "The weapon serves for one shot or one round")
PLAIN_OFF_HAND = Flag("plain-off-hand", "His second weapon brings only its drawbacks")
NEEDS_NO_WEAPON = Flag("needs-no-weapon", "He fights unarmed at no penalty")
TAKES_POISON = Flag("takes-poison", "The weapon may be coated with poison; starts at 1")
CARRIED_FREELY = Flag("carried-freely", "Carrying it does not make `missile-weapon` true")
RIDES = Flag("rides", "He is mounted")
INITIATIVE_DIE = Count("initiative-die", "Sides of a die added to his Initiative for the battle")

# Attacks and their order.
ATTACKS_MADE = Count("attacks", "Attacks with his main weapon; starts at A")
ATTACK_LIMIT = Stat("attack-limit", "If set, the most attacks that his hands make")
WEAPON_ATTACKS = Count("weapon-attacks", "Blow: further attacks with it, for one weapon only")
EXTRA_BLOWS = Count("extra-blows", "Attacks that this trait makes itself, free of any weapon")
ENEMY_ATTACKS = Count("enemy-attacks", "Change to each opponent's attacks, leaving at least 1")
GRAPPLED_ATTACKS = Stat("grappled-attacks", "Attacks that one opponent loses, leaving at least 1")
CANNOT_ATTACK = Flag("cannot-attack", "He makes no attacks in close combat")
SWEEPS = Flag("sweeps", "In place of his attacks, he strikes once at everyone near him")
HAS_SPECIAL_ATTACK = Flag("has-special-attack", "He may choose `special-attack` this round")
STRIKE_RANK = Stat("strike-rank", "Higher ranks strike before Initiative: 1 first, -1 last")
STRIKE_INITIATIVE = Stat("strike-initiative", "Added to his Initiative for the order of blows")
BLOW_INITIATIVE = Stat("blow-initiative", "Blow: added to Initiative for this weapon alone")
EARLY_ATTACKS = Stat("early-attacks", "Blow: attacks with it that strike at `early-rank`")
BLOW_RANK = Stat("blow-rank", "Blow: the rank at which it strikes; it starts at his `strike-rank`")
EARLY_RANK = Stat("early-rank", "Blow: the strike rank of its early attacks")
CONTACT_HIT = Stat("contact-hit", "Strength of a hit on all who touch him, as each round opens")
BACKLASH = Stat("backlash", "Strength of a hit on all who touch him, for each wound in a round")

# Hitting.
TO_HIT = Stat("to-hit", "Blow: added to the roll to hit")
ENEMY_TO_HIT = Stat("enemy-to-hit", "Added to rolls to hit him")
HIT_NEED = Stat("hit-need", "Blow: the score needed to hit, after all bonuses")
ENEMY_HIT_NEED = Stat("enemy-hit-need", "The score needed to hit him, after all bonuses")
HITS_AUTOMATICALLY = Flag("hits-automatically", "Blow: it needs no roll to hit")
HIT_REROLL = Stat("hit-reroll", "Blow: misses up to this face are re-rolled; 6 is all")
HIT_REROLL_SUCCESS = Flag("hit-reroll-success", "Blow: hits must be re-rolled")
PARRY = Stat("parry", "Things in his hands that parry")
PARRY_ATTEMPTS = Count("parry-attempts", "Hits that he may try to parry in a round; starts at 1")
PARRY_ROLL = Stat("parry-roll", "Added to his die when he parries")
PARRY_NEED = Stat("parry-need", "If set, a parry needs this score, whatever the die to hit showed")
PARRY_REROLL = Flag("parry-reroll", "He re-rolls a failed parry")
PARRY_TIES = Flag("parry-ties", "His parry wins a tie")
PARRY_TIES_BY_SKILL = Flag("parry-ties-by-skill", "His parry wins a tie if his WS is higher")
PARRY_ANY = Flag("parry-any", "He may parry any hit that his die beats, not just the highest")
PARRY_LIMIT = Stat("parry-limit", "If set, he cannot parry a hit of this many times his Strength")
PARRY_STRENGTH = Stat(
    "parry-strength", "Blow: its Strength against `parry-limit`; it starts at the hit's own"
)
UNPARRIABLE = Flag("unparriable", "Blow: it cannot be parried")
DODGE = Stat("dodge", "Faces that cancel a hit on him")
FIRST_HIT_SAVE = Stat("first-hit-save", "Faces that cancel the first hit on him in a battle")
HITS_EACH = Count("hits-each", "Blow: hits that one successful roll gives; starts at 1")
FOLLOW_UPS = Count("follow-ups", "Blow: the most attacks, at -1, that failures to wound earn")

# Wounding.
HIT_STRENGTH = Stat("hit-strength", "Blow: its Strength; starts at his S")
ENEMY_STRENGTH = Stat("enemy-strength", "Added to the Strength of hits on him, only to wound")
TO_WOUND = Stat("to-wound", "Blow: added to the roll to wound")
WOUND_NEED = Stat("wound-need", "Blow: the score needed to wound, after all bonuses")
WOUND_REROLL = Stat("wound-reroll", "Blow: failures up to this face are re-rolled; 6 is all")
WOUND_REROLL_SUCCESS = Flag("wound-reroll-success", "Blow: rolls that wound must be re-rolled")
WOUNDS_ON_SIX_TO_HIT = Flag("wounds-on-six-to-hit", "Blow: a 6 to hit wounds automatically")
CRITICAL_TO_HIT = Stat(
    "critical-to-hit", "Blow: if set, this score to hit wounds automatically, as a critical hit"
)
WOUNDS_AUTOMATICALLY = Flag("wounds-automatically", "Blow: it needs no roll to wound")
WOUNDS_EACH = Count("wounds-each", "Blow: wounds that each unsaved one becomes; starts at 1")
ENEMY_WOUNDS_EACH = Count(
    "enemy-wounds-each", "Wounds that each unsaved one on him becomes; starts at the blow's"
)
WOUNDS_DIE = Count("wounds-die", "Blow: sides of a die for the wounds that each one becomes")
KNOCKS_DOWN = Flag("knocks-down", "Blow: a hit knocks down, in place of wounding")
CRUSHES = Flag("crushes", "If two attacks hit, they become one unsaved wound on a won D6 + S")
POISONOUS = Flag("poisonous", "Blow: a wound from it poisons")
INFECTIOUS = Flag("infectious", "Blow: a 6 to wound infects")
CRITICAL_FACES = Stat("critical-faces", "Blow: faces to wound that are critical; starts at 1")
ENEMY_CRITICAL_FACES = Stat("enemy-critical-faces", "The same for wounds on him, applied after")
CRITICAL_DIE = Flag(
    "critical-die", "Blow: a separate die after any wound must show a critical face"
)
CRITICAL_CONFIRMATION = Stat(
    "critical-confirmation", "Blow: if set, a critical hit needs this score on a further die"
)
ENEMY_CRITICAL_CONFIRMATION = Stat(
    "enemy-critical-confirmation", "If set, a critical hit on him needs this score on a further die"
)
CRITICAL_NEEDING_SIX = Flag("critical-needing-six", "Blow: it may be critical though it needs a 6")
REPEATED_CRITICALS = Flag("repeated-criticals", "Blow: it may be critical though another has been")
DOOMED = Flag("doomed", "Once a battle, the next hit that wounds him is critical")
CRITICAL_ROLL = Stat("critical-roll", "Blow: added to the roll on the critical table")

# Saves.
ARMOUR_SAVE = Stat("armour-save", "Faces of his armour save")
LEAST_SAVE = Stat("least-save", "Faces of his armour save that no modifier takes away")
STRENGTH_ON_SAVE = Stat(
    "strength-on-save", "Faces that a hit's Strength adds to his save; starts at the chart's"
)
SAVE_STRENGTH = Stat(
    "save-strength", "Blow: the Strength by which it worsens a save; it starts at the hit's own"
)
ARMOUR_PIERCING = Stat("armour-piercing", "Blow: faces taken from the save, beside Strength's")
IGNORES_ARMOUR = Flag("ignores-armour", "Blow: it allows no armour save")
SAVE_REROLL = Stat("save-reroll", "Failed armour saves up to this face are re-rolled; 6 is all")
SAVE_REROLL_SUCCESS = Flag("save-reroll-success", "He must re-roll the armour saves that he makes")
WARD_SAVE = Stat("ward-save", "Faces of a save after armour, for each wound; nothing modifies it")
REGENERATION = Stat("regeneration", "Faces that undo each wound, after every save")
SPELL_SAVE = Stat("spell-save", "Faces that keep a spell or a prayer from affecting him")

# Injuries.
INJURY_ROLL = Stat("injury-roll", "Blow: added to the injury roll")
STUNS_SOONER = Stat("stuns-sooner", "Blow: scores by which a stun comes earlier")
FELLS_SOONER = Stat("fells-sooner", "Blow: scores by which out of action comes earlier")
STUNNED_LATER = Stat(
    "stunned-later",
    "Scores by which a stun comes later for him; below 0, no `stuns-sooner` adds to it",
)
FELLED_LATER = Stat("felled-later", "Scores by which out of action comes later for him")
STUNS_THE_FALLEN = Flag("stuns-the-fallen", "Blow: a result of knocked down becomes stunned")
UNAVOIDABLE_INJURY = Flag("unavoidable-injury", "Blow: no stun save, and no low score is ignored")
IGNORES_NO_PAIN = Flag("ignores-no-pain", "Blow: it stuns even one who is `never-stunned`")
INJURY_REROLL = Flag("injury-reroll", "In battle, he re-rolls an injury of out of action")
STUN_SAVE = Stat("stun-save", "Faces that ease a stun by one step of recovery")
NEVER_STUNNED = Flag("never-stunned", "Stunned counts as knocked down for him")
IGNORES_KNOCK_DOWN = Flag("ignores-knock-down", "He ignores injury rolls that knock him down")
IGNORES_INJURY_UP_TO = Stat("ignores-injury-up-to", "He ignores injury scores up to this")

# Shooting.
OWN_SHOT = Flag("own-shot", "This trait is a missile of its own; its modifiers name it by `blow`")
RANGE = Stat("range", "Blow: its range in inches")
RANGE_PER_STRENGTH = Stat("range-per-strength", "Blow: inches of range for each point of his S")
SHOTS = Count("shots", "Blow: shots in a turn; starts at 1")
GUNS_AT_ONCE = Count("guns-at-once", "Blow: weapons of its kind fired together; starts at 1")
CANNOT_FIRE = Flag("cannot-fire", "Blow: it cannot be fired just now")
RELOAD_TURNS = Stat("reload-turns", "Blow: his turns that pass before it fires again")
BARRELS = Count("barrels", "A gun with several may fire `part-loaded`, as each turn fills one")
RELOADS_STANDING = Flag("reloads-standing", "Blow: firing it leaves him `unloaded`")
MISFIRES = Flag("misfires", "Blow: a 1 to hit is a misfire")
BACKFIRE = Stat("backfire", "Blow: if set, a 1 to hit is a hit of this Strength on the shooter")
MISFIRE_REROLL = Flag("misfire-reroll", "Blow: a misfire that would destroy it is re-rolled")
MISFIRE_SAVE = Stat("misfire-save", "Blow: faces of a further die that make a misfire a plain miss")
LARGE_TARGET = Flag("large-target", "He is a Large Target")

# Tests and spells.
TEST_BONUS = Stat("test-bonus", "Added to the characteristic for a test")
TEST_REROLL = Flag("test-reroll", "He re-rolls a failed test")
TEST_REROLL_BONUS = Stat(
    "test-reroll-bonus", "Added to the characteristic when he re-rolls a test, up to 10"
)
TEST_REROLL_DIE = Flag("test-reroll-die", "He re-rolls the worst die of a failed test")
TEST_REROLL_ONCE = Flag("test-reroll-once", "Once a battle he re-rolls a failed test")
TEST_PASSES = Flag("test-passes", "He passes a test without rolling")
TEST_FAILS = Flag("test-fails", "He fails a test without rolling, whatever else applies")
FIRST_TEST_PASSES = Flag("first-test-passes", "Once a battle he passes the first such test")
CASTING_SCORE = Stat("casting-score", "If set, his casting roll is this, and no dice are thrown")
CASTING_ROLL = Stat("casting-roll", "Added to the roll to cast a spell or a prayer")
CASTING_REROLL = Flag("casting-reroll", "He re-rolls a failed casting roll")
NO_REROLL = Flag("no-reroll", "No skill, item or pool lets him re-roll the `roll` in question")
CANNOT_CAST = Flag("cannot-cast", "He cannot cast")

# Psychology.
CAUSES_FEAR = Flag("causes-fear", "The enemy fears him")
FEARS = Flag("fears", "He fears the enemy, whether or not that one causes fear")
IGNORES_FEAR = Flag("ignores-fear", "He takes no fear tests")
IGNORES_PSYCHOLOGY = Flag("ignores-psychology", "No fear, frenzy, hatred or stupidity moves him")
FRENZY = Flag("frenzied", "He is subject to frenzy")
TIRELESS_FRENZY = Flag("tireless-frenzy", "Being down does not end his frenzy")
HATES = Flag("hates", "He hates the enemy")
HATED = Flag("hated", "The enemy hates him")
