"""Getting in: invitations for the players, and signing in for the organiser."""
