"""Running the packs' rule language in a battle, on either kind of table."""
