"""One organiser's errata, tuned over several long campaigns."""
