"""The shipped packs: YAML, and Python hooks for what data cannot say."""
