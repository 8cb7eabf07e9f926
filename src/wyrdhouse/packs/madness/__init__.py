"""Warriors gather insanity points, and go mad by degrees."""
