"""The course, as data. `modes/lesson.py` plays it."""

# Translators, of " at {": {a} to {d} name cells. On screen each is a Latin letter, A to D, drawn on
#   the cell; read aloud it is "row 1, column 2". The sentence must suit both, so brackets may help.
#   "The 1" is a cell that shows the number 1. Keep every digit with its field.
# Translators, of "touch": to touch is to be one of the eight neighbours.
# Translators, of "ticked": a ticked cell has a green check mark drawn on it.
# Translators, of "complete": a number is complete when all its mines are accounted for.
# Translators, of "hord": to chord is to press a number that has all its flags, which opens its
#   other neighbours. Use the players' word, not the musical one, unless they use that.
# Translators, of "counter": the counter is the display of mines left, above the board.
# Translators, of "1-1": 1-1 is the name of a pattern: those numbers side by side.
# Translators, of "1-2": 1-2, 1-2-1 and 1-2-2-1 are names of patterns: those numbers side by side.
# Translators, of "50/50": a 50/50 is an unavoidable guess with even chances.
# Translators, of " hole": a hole is an open number set one cell into a wall of covered cells.
# Translators, of "1 in ": "1 in 8" is a probability, one chance in eight.

from minesweeper.app.lessons import basics, mastery, patterns

LESSONS = {it.name: it for it in (*basics.LESSONS, *patterns.LESSONS, *mastery.LESSONS)}
