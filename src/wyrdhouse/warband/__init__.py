"""Warriors, rosters, prices, legality and rating."""
