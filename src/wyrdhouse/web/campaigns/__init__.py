"""The list of campaigns, and the front page of each."""
