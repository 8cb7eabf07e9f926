"""Django: storage and pages. No rule lives here, or in a template or a script.

`shell` is what every page shares, and `storage` is the database. Each package with a `urls.py` is a
feature. Its routes are named `feature:route`, its templates are in `templates/feature/`, and its
styles in `static/feature/feature.css`, which its pages link by themselves. Its `urls.py` may list
`LINKS` for the navigation bar.
"""

from pathlib import Path

FEATURES = tuple(sorted(urls.parent.name for urls in Path(__file__).parent.glob("*/urls.py")))
