"""A battle on a real table, as a fold over what its players report.

Packs offer `buttons`, and players send `taps`. `prompts` runs the packs' reactions without ever
waiting for an answer, and `log` folds the taps, with undo.
"""
