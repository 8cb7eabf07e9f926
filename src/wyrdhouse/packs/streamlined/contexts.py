"""Where the stats of this pack are read, and where its terms are true."""

from wyrdhouse.battle.contexts import A_SIDE, OF_A_SIDE
from wyrdhouse.combat.contexts import A_MODEL
from wyrdhouse.rules.contexts import Context, Reading

CONTEXTS = (
    Context("battle", terms="acting-heroically"),
    Context("shot", terms="at-a-charger"),
)
READINGS = (
    Reading(A_SIDE, "move-priority shoot-priority", OF_A_SIDE),
    Reading(f"{A_MODEL} shot weapon item", "stands-and-shoots fires-first"),
)
