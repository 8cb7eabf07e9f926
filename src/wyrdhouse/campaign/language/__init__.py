"""Running the packs' rule language before and after a battle."""

from wyrdhouse.campaign.language import effects, results

__all__ = ["effects", "results"]  # Importing them is what teaches a scope their verbs.
