"""Storage and pages. No rule lives here."""
