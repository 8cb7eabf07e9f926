"""This package leads a person through the steps before and after a battle."""
