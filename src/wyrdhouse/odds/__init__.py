"""Exact probabilities, from the code that fights the battles."""
