"""The game as the 2005 Living Rulebook and its Rules Review have it."""
