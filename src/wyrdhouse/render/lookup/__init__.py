"""Lists, hirelings and items as players look them up: indexes, and an article on each."""
