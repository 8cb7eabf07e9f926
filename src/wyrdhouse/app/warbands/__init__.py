"""Founding a warband, and changing its roster outside the post-battle sequence."""
