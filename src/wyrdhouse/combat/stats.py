"""The numbers of a fight, as packs change them.

Saves are counted in faces of the die, so that they add up: 1 is 6+, 2 is 5+, 6 never fails.
A stat of the *blow* takes the modifiers of the warrior and of the one weapon that strikes; any
other takes those of all that he wields. A stat named `enemy-` acts on whoever attacks him.
"""

from wyrdhouse.rules import Stat

# Hands.
HANDS = Stat("hands", "Hands that can hold something; starts at 2")
HANDS_NEEDED = Stat("hands-needed", "Hands that an item fills; starts at 1")
BAD_GRIP = Stat("bad-grip", "What he wields cannot be used together")
PAIRED = Stat("paired", "The item is a pair of weapons")
OPENING_WEAPON = Stat("opening-weapon", "He swaps it for another after the first round")
SIDEARM = Stat("sidearm", "A missile weapon that makes one attack in a combat's first round")
OPENING_SHOT = Stat("opening-shot", "A missile weapon that shoots before a combat's first blows")
ONCE_A_BATTLE = Stat("once-a-battle", "The weapon serves for one shot or one round")
PLAIN_OFF_HAND = Stat("plain-off-hand", "His second weapon brings only its drawbacks")
NEEDS_NO_WEAPON = Stat("needs-no-weapon", "He fights unarmed at no penalty")
RIDES = Stat("rides", "He is mounted")
INITIATIVE_DIE = Stat("initiative-die", "Sides of a die added to his Initiative for the battle")

# Attacks and their order.
ATTACKS_MADE = Stat("attacks", "Attacks with his main weapon; starts at A")
ATTACK_LIMIT = Stat("attack-limit", "If set, the most attacks that his hands make")
WEAPON_ATTACKS = Stat("weapon-attacks", "Blow: further attacks with it, for one weapon only")
EXTRA_BLOWS = Stat("extra-blows", "Attacks that this trait makes itself, free of any weapon")
ENEMY_ATTACKS = Stat("enemy-attacks", "Change to each opponent's attacks, leaving at least 1")
GRAPPLED_ATTACKS = Stat("grappled-attacks", "Attacks that one opponent loses, leaving at least 1")
CANNOT_ATTACK = Stat("cannot-attack", "He makes no attacks in close combat")
SWEEPS = Stat("sweeps", "In place of his attacks, he strikes once at everyone near him")
HAS_SPECIAL_ATTACK = Stat("has-special-attack", "He may choose `special-attack` this round")
STRIKE_RANK = Stat("strike-rank", "Higher ranks strike before Initiative: 1 first, -1 last")
STRIKE_INITIATIVE = Stat("strike-initiative", "Added to his Initiative for the order of blows")
BLOW_INITIATIVE = Stat("blow-initiative", "Blow: added to Initiative for this weapon alone")
EARLY_ATTACKS = Stat("early-attacks", "Blow: attacks with it that strike at `early-rank`")
EARLY_RANK = Stat("early-rank", "Blow: the strike rank of its early attacks")
CONTACT_HIT = Stat("contact-hit", "Strength of a hit on all who touch him, as each round opens")
BACKLASH = Stat("backlash", "Strength of a hit on all who touch him, for each wound in a round")

# Hitting.
TO_HIT = Stat("to-hit", "Blow: added to the roll to hit")
ENEMY_TO_HIT = Stat("enemy-to-hit", "Added to rolls to hit him")
HIT_NEED = Stat("hit-need", "Blow: the score needed to hit, after all bonuses")
ENEMY_HIT_NEED = Stat("enemy-hit-need", "The score needed to hit him, after all bonuses")
HITS_AUTOMATICALLY = Stat("hits-automatically", "Blow: it needs no roll to hit")
HIT_REROLL = Stat("hit-reroll", "Blow: misses up to this face are re-rolled; 6 is all")
HIT_REROLL_SUCCESS = Stat("hit-reroll-success", "Blow: hits must be re-rolled")
PARRY = Stat("parry", "Things in his hands that parry")
PARRY_ATTEMPTS = Stat("parry-attempts", "Hits that he may try to parry in a round; starts at 1")
PARRY_REROLL = Stat("parry-reroll", "He re-rolls a failed parry")
PARRY_TIES = Stat("parry-ties", "His parry wins a tie")
PARRY_TIES_BY_SKILL = Stat("parry-ties-by-skill", "His parry wins a tie if his WS is higher")
PARRY_ANY = Stat("parry-any", "He may parry any hit that his die beats, not just the highest")
UNPARRIABLE = Stat("unparriable", "Blow: it cannot be parried")
DODGE = Stat("dodge", "Faces that cancel a hit on him")
FIRST_HIT_SAVE = Stat("first-hit-save", "Faces that cancel the first hit on him in a battle")
HITS_EACH = Stat("hits-each", "Blow: hits that one successful roll gives; starts at 1")

# Wounding.
HIT_STRENGTH = Stat("hit-strength", "Blow: its Strength; starts at his S")
ENEMY_STRENGTH = Stat("enemy-strength", "Added to the Strength of hits on him, only to wound")
TO_WOUND = Stat("to-wound", "Blow: added to the roll to wound")
WOUND_NEED = Stat("wound-need", "Blow: the score needed to wound, after all bonuses")
WOUND_REROLL = Stat("wound-reroll", "Blow: failures up to this face are re-rolled; 6 is all")
WOUNDS_ON_SIX_TO_HIT = Stat("wounds-on-six-to-hit", "Blow: a 6 to hit wounds automatically")
WOUNDS_AUTOMATICALLY = Stat("wounds-automatically", "Blow: it needs no roll to wound")
WOUNDS_EACH = Stat("wounds-each", "Blow: wounds that each unsaved one becomes; starts at 1")
WOUNDS_DIE = Stat("wounds-die", "Blow: sides of a die for the wounds that each one becomes")
KNOCKS_DOWN = Stat("knocks-down", "Blow: a hit knocks down, in place of wounding")
CRUSHES = Stat("crushes", "If two attacks hit, they become one unsaved wound on a won D6 + S")
POISONOUS = Stat("poisonous", "Blow: a wound from it poisons")
INFECTIOUS = Stat("infectious", "Blow: a 6 to wound infects")
CRITICAL_FACES = Stat("critical-faces", "Blow: faces to wound that are critical; starts at 1")
ENEMY_CRITICAL_FACES = Stat("enemy-critical-faces", "The same for wounds on him, applied after")
CRITICAL_ROLL = Stat("critical-roll", "Blow: added to the roll on the critical table")

# Saves.
ARMOUR_SAVE = Stat("armour-save", "Faces of his armour save")
ARMOUR_PIERCING = Stat("armour-piercing", "Blow: faces taken from the save, beside Strength's")
IGNORES_ARMOUR = Stat("ignores-armour", "Blow: it allows no armour save")
SAVE_REROLL = Stat("save-reroll", "Failed armour saves up to this face are re-rolled; 6 is all")
SAVE_REROLL_SUCCESS = Stat("save-reroll-success", "He must re-roll the armour saves that he makes")
WARD_SAVE = Stat("ward-save", "Faces of a save after armour, for each wound; nothing modifies it")
REGENERATION = Stat("regeneration", "Faces that undo each wound, after every save")
SPELL_SAVE = Stat("spell-save", "Faces that keep a spell or a prayer from affecting him")

# Injuries.
INJURY_ROLL = Stat("injury-roll", "Blow: added to the injury roll")
STUNS_SOONER = Stat("stuns-sooner", "Blow: scores by which a stun comes earlier")
FELLS_SOONER = Stat("fells-sooner", "Blow: scores by which out of action comes earlier")
STUNNED_LATER = Stat("stunned-later", "Scores by which a stun comes later for him")
FELLED_LATER = Stat("felled-later", "Scores by which out of action comes later for him")
STUNS_THE_FALLEN = Stat("stuns-the-fallen", "Blow: a result of knocked down becomes stunned")
UNAVOIDABLE_INJURY = Stat("unavoidable-injury", "Blow: no stun save, and no low score is ignored")
STUN_SAVE = Stat("stun-save", "Faces that ease a stun by one step of recovery")
NEVER_STUNNED = Stat("never-stunned", "Stunned counts as knocked down for him")
IGNORES_KNOCK_DOWN = Stat("ignores-knock-down", "He ignores injury rolls that knock him down")
IGNORES_INJURY_UP_TO = Stat("ignores-injury-up-to", "He ignores injury scores up to this")
RECOVERY_BAN = Stat("recovery-ban", "Inches within which enemies cannot recover while he stands")

# Shooting.
RANGE = Stat("range", "Blow: its range in inches")
RANGE_PER_STRENGTH = Stat("range-per-strength", "Blow: inches of range for each point of his S")
SHOTS = Stat("shots", "Blow: shots in a turn; starts at 1")
GUNS_AT_ONCE = Stat("guns-at-once", "Blow: weapons of its kind fired together; starts at 1")
CANNOT_FIRE = Stat("cannot-fire", "Blow: it cannot be fired just now")
RELOAD_TURNS = Stat("reload-turns", "Blow: his turns that pass before it fires again")
RELOADS_STANDING = Stat("reloads-standing", "Blow: firing it leaves him `unloaded`")
MISFIRES = Stat("misfires", "Blow: a 1 to hit is a misfire")
MISFIRE_REROLL = Stat("misfire-reroll", "Blow: a misfire that would destroy it is re-rolled")
LARGE_TARGET = Stat("large-target", "He is a Large Target")

# Tests and spells.
TEST_BONUS = Stat("test-bonus", "Added to the characteristic for a test")
TEST_REROLL = Stat("test-reroll", "He re-rolls a failed test")
TEST_REROLL_DIE = Stat("test-reroll-die", "He re-rolls the higher die of a failed test")
TEST_PASSES = Stat("test-passes", "He passes a test without rolling")
FIRST_TEST_PASSES = Stat("first-test-passes", "Once a battle he passes the first such test")
CASTING_ROLL = Stat("casting-roll", "Added to the roll to cast a spell or a prayer")
CASTING_REROLL = Stat("casting-reroll", "He re-rolls a failed casting roll")
CANNOT_CAST = Stat("cannot-cast", "He cannot cast")

# Psychology.
CAUSES_FEAR = Stat("causes-fear", "The enemy fears him")
FEARS = Stat("fears", "He fears the enemy, whether or not that one causes fear")
IGNORES_FEAR = Stat("ignores-fear", "He takes no fear tests")
IGNORES_PSYCHOLOGY = Stat("ignores-psychology", "No fear, frenzy, hatred or stupidity moves him")
FRENZY = Stat("frenzied", "He is subject to frenzy")
HATES = Stat("hates", "He hates the enemy")
STUPID = Stat("stupid", "He tests for stupidity at the start of his turns")
