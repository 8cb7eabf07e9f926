"""Club night: pairings, the rolls before a game, and the tracker."""
