"""Many battles and seasons, with statistics."""
