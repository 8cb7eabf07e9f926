"""A rules engine and campaign companion for Mordheim that obeys house rules."""

__version__ = "0.1.0"
