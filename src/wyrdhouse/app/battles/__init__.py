"""Arranging, tracking, playing, simulating, reporting and correcting battles."""
