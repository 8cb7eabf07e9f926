"""Rosters, packs and campaigns as files."""
