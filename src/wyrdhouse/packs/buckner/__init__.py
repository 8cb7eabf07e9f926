"""This pack holds one organiser's errata, tuned over several long campaigns."""
