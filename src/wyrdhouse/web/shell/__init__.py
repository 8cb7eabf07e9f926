"""What every page shares: the base classes, the template tags and the design."""
