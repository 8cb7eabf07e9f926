"""This pack has a shared turn, one stunned state and simpler weapons."""
