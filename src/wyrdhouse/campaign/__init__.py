"""This package holds what happens before and after a battle, and the campaign's record."""
