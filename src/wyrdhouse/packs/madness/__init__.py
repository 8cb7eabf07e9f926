"""In this pack, warriors gather insanity points, and go mad by degrees."""
