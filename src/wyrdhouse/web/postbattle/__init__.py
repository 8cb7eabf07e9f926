"""These pages lead through the post-battle sequence and settle offers, a question at a time."""
