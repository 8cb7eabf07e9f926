"""Selling, searching, buying and hiring, between battles."""
