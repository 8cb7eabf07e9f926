"""The rules that packs write as data, told in plain words. No id reaches a player from here.

`entries.describe` is the way in. It builds on the words for verbs, modifiers and phrases.
"""
