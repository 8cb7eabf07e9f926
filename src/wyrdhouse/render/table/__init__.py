"""The table as SVG, in which a unit is an inch and the board's north-west corner is the origin.

For a page that animates it, the picture is these groups, from the bottom up: `.scenery`, with a
`.level` for each height; `.darkness`; `.marks`, with a `.mark` for each move, charge or shot; and
`.tokens`, with a `.token` or `.marker` for each `data-id`. It has no script, style sheet or link.
"""

from wyrdhouse.render.table.picture import Picture as Picture
