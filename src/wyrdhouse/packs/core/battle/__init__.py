"""The rules of a battle: the turn, movement, shooting and nerve."""
