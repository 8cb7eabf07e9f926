"""The campaign so far: its standings and its stories."""
