"""Django: storage and pages. No rule lives here, or in a template or a script.

`shell` is what every page shares, and `storage` is the database. Every other package is a
feature, with its own `urls.py`, templates and styles; see `features`.
"""
