"""Battles fought on a real table: the report form, and the reports on record."""
