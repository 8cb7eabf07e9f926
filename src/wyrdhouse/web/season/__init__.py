"""The season: standings, stories, the fallen, and corrections to old battles."""
