"""The turn sequence, recovery, a fight, a shot, a spell. No geometry."""
