"""Picking, writing, reading and comparing house rules."""
