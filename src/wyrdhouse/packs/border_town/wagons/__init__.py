"""Wagons in a simulated battle."""
