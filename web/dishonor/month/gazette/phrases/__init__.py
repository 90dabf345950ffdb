"""The Gazette's turns of phrase, by the fact that each tells.

A line is one sentence, and `<this|that>` in it gives a choice of words. A line in square brackets
starts a group. A phrase may have an opinion, but no fact that is not in its key or its blanks: no
weather, no hour and no motive. Sheets give no sex, so none has a pronoun for a character.
"""
