"""What happens between battles."""
