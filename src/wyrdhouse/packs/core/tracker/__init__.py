"""What players at a real table may report. Each report goes the way that a simulation would."""
