"""These modules hold the special rules of particular warbands that data alone cannot express."""
