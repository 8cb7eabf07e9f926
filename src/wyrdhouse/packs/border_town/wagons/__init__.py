"""Only a simulation puts wagons on the table. At a real one, the players work them.

`vehicle` holds the rules' figures, and `wagon` one wagon's state. `muster`, `crew`, `driving` and
`attacks` do what the players order. `control` follows up hits and mishaps, by way of
`running_down`, `hit_locations` and `wrecks`.
"""
