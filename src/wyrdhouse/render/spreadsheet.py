"""Cells of a CSV file."""


def cell(value: object) -> object:
    """Players' text stays text: a spreadsheet would run one that begins like a formula.

    >>> cell("=1+1"), cell(-2)
    ("'=1+1", -2)
    """
    is_risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_risky else value
