"""The scenarios on the table. What needs no positions runs at a real one too."""
