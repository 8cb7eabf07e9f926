"""Trying a house rule: warbands are made to fit it, and put through the game with it and without.

`trying.try_rules` is the way in.
"""
