"""This pack has misfires, wagons, better shields, artefacts and the marks of the Dark Gods."""
