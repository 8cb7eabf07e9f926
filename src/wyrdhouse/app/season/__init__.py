"""This package reads the campaign so far: its standings and its warriors' stories."""
