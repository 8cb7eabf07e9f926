"""The record, of a campaign or of one warband."""
