"""All that players look up, from lists to house rules: indexes, and an article on each thing."""
