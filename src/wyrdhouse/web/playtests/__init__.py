"""Playtests of the campaign's rules, run in the background."""
