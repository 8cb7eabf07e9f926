"""Our rulebook, and the rules that a club writes for itself."""
