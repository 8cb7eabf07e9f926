"""The post-battle sequence and the settling of offers, a question at a time."""
