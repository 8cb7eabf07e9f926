"""The special rules of particular lists that data alone cannot say."""
