"""Casting, and the working of the spells in `spells/`."""
