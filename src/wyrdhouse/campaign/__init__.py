"""Before and after the battle, and the campaign's record."""
