"""Template tags. Every template has them, with no `load`."""
