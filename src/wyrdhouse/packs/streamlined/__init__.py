"""A shared turn, one stunned state and simpler weapons."""
