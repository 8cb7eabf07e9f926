"""The exact odds run the packs' rule language here, over a fight's position and with no table.

`bearing` finds the rules that bear on a question. `script` puts a fight's events in order, and an
`Arena` takes a `Position` through one of them. Nothing here imports the battle.
"""
