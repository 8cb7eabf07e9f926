"""PDF, SVG, charts and reports."""
