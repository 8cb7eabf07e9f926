"""Only a simulation puts wagons on the table. At a real one, the players work them.

`wagon` holds the rules' figures and one wagon's state. `muster`, `crew`, `driving` and `attacks` do
what the players order. `control` follows up hits and mishaps, with `running_down` and `wrecks`.
"""
