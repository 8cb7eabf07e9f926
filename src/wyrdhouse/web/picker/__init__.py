"""The rules that a campaign plays, and the picker that chooses them."""
