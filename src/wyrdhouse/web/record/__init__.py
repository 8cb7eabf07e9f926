"""These pages show the record of a campaign, or of one warband."""
