"""Where the terms of this pack are true."""

from wyrdhouse.rules.contexts import Context

CONTEXTS = (Context("battle", terms="steeds-tiring driver-shaken runaway"),)
