"""A correction works out what a warband is owed, and gives it on today's roster."""
