"""Where the terms of this pack are true."""

from wyrdhouse.combat.contexts import A_MODEL
from wyrdhouse.rules.contexts import Context, Reading

CONTEXTS = (Context("battle", terms="steeds-tiring driver-shaken runaway"),)
READINGS = (Reading(A_MODEL, "out-of-control-reroll"),)
