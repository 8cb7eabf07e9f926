"""The warriors whose odds a trial compares, typed as a player would type them."""

DUELS = (("mace", "mace"), ("I4, spear", "I2, axe"))
PAIRS = (
    ("sword, dagger", "sword, buckler"),
    ("WS4 S4 A2, axe, sword", "spear, shield, heavy armour, helmet"),
    ("WS7 S6 I5, double-handed weapon", "T4 W2, mace, light armour"),
    ("WS1 S2, mace", "WS7 T6, sword"),
    ("bow", "light armour, shield"),
    ("BS4, crossbow", "T5, heavy armour"),
)
"""Between them, these warriors use the usual gear and reach the ends of the charts."""
