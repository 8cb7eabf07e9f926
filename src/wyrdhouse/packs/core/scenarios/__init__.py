"""The rulebook's scenarios. At a real table, the players deploy their warbands themselves."""
