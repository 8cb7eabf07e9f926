"""These are the core rules for what happens between battles."""
