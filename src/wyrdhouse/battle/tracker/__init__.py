"""A battle on a real table, as a fold over what its players report.

`deeds` is what packs let them report, `prompts` runs the packs' reactions without ever waiting for
an answer, `taps` are the reports, and `log` folds them, with undo.
"""
