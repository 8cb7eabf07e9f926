"""These pages show the standings, the stories and the fallen, and correct old battles."""
