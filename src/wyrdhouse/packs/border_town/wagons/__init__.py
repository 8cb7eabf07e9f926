"""Wagons in a simulated battle.

`vehicle` is the data and `wagon` the state. `muster`, `crew`, `driving` and `attacks` are what
players do. `control` follows up hits and mishaps, by way of `road`, `parts` and `wrecks`.
"""
