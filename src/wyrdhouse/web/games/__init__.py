"""Battles to watch and to play, on the drawn table."""
