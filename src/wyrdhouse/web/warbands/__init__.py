"""Founding, building, reading and printing a warband."""
