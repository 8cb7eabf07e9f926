"""Where the stats of this pack are read."""

from wyrdhouse.combat.contexts import A_MODEL
from wyrdhouse.rules.contexts import Reading

READINGS = (
    Reading(
        A_MODEL,
        "sight-dice sight-reroll sight-reroll-dice shines startles orders-range lantern-range "
        "decoys",
    ),
    Reading(f"{A_MODEL} action ground", "sinks slips-on wades"),
)
