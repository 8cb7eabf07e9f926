"""The odds of a fight, a chart or a test: in a campaign, or with none."""
