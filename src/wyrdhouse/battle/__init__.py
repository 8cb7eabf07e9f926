"""Movement, psychology, scenarios and the battle report; simulated and real tables."""
