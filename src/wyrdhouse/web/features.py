"""Finding the features: each package here that has a `urls.py`.

Its routes are named `feature:route`, its templates are in `templates/feature/`, and its styles
in `static/feature/feature.css`, which its pages link by themselves. Its `urls.py` may list
`LINKS` for the navigation bar.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
FEATURES = tuple(sorted(urls.parent.name for urls in FOLDER.glob("*/urls.py")))
