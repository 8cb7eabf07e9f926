"""A playtest plays many battles or seasons, and gives statistics on them."""
