"""Looking up lists, hirelings and items, and choosing those that a campaign allows."""
