"""Correcting a battle: working out what a warband is owed, and giving it on today's roster."""
