"""This pack has battles in the dark under the city, with an experience track of their own."""
