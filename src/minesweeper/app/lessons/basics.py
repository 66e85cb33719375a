"""The first lessons: opening, flagging and chording."""

from minesweeper.app.lessons.stage import Lesson, Stage
from minesweeper.text.language import N_

# Translators: Space is the space bar.
OPEN = N_(
    "To open a cell, click it or tap it. With a keyboard, go to it with the "
    "arrow keys and press Space."
)
# Translators: F is a key, and stays F. "Flag" is the button under the board: use its label.
FLAG = N_(
    "To flag a cell, right-click it, hold a finger on it, or press F. Or switch "
    "on the Flag button and tap it."
)
# Translators: Space is the space bar.
CHORD = N_("To chord a number, double-click it, tap it, or press Space on it.")

LESSONS = (
    Lesson(
        "numbers",
        # Translators: a lesson's title.
        N_("What a number says"),
        # Translators: under the title "What a number says"; "it" is the number.
        N_("Count the mines around it"),
        theme="one-number",
        stages=(
            Stage(
                "--ks/-AB-/----",
                N_(
                    "You win by opening every cell that hides no mine. A number counts the mines "
                    "in the cells around it. The 1 at {a} touches only one covered cell, so that "
                    "is a mine. The 1 at {b} touches that mine too, so its other covered cell is "
                    "safe. Open the ticked cell."
                ),
                controls=OPEN,
            ),
            Stage(
                "-kks/-AB-/----",
                N_(
                    "The 2 at {a} touches two mines. Work out where they are, and then open the "
                    "cell that is safe."
                ),
                N_(
                    "The 2 at {a} touches only two covered cells, so both are mines. The 2 at "
                    "{b} touches both of them, so its third covered cell is safe."
                ),
                controls=OPEN,
            ),
            Stage(
                "-sB-/sk--/-CA-/----",
                N_(
                    "Cells that meet only at a corner touch too. Start from the 1 at {a}, and "
                    "open both safe cells."
                ),
                N_(
                    "The 1 at {a} touches one covered cell, at its corner, so that is a mine. "
                    "The 1 at {b} and the 1 at {c} touch it too, so their other cells are safe."
                ),
            ),
        ),
    ),
    Lesson(
        "flags",
        # Translators: a lesson's title; the noun.
        N_("Flags"),
        N_("Mark the mines that you find"),
        theme="one-number",
        stages=(
            Stage(
                "m---./-A--*",
                N_(
                    "A flag reminds you of a mine, and keeps you from opening it. The 1 at {a} "
                    "touches only one covered cell, so that is a mine. Flag it."
                ),
                controls=FLAG,
            ),
            Stage(
                "mm--./mA--*",
                N_(
                    "Flag the mines of the 3 at {a}. The counter at the top left goes down by "
                    "one for each flag."
                ),
                N_("The 3 at {a} touches only three covered cells, so all three are mines."),
                controls=FLAG,
            ),
            Stage(
                "smm--./-BA--*",
                N_("Now do both: flag the mines that are certain, and open the cell that is safe."),
                N_(
                    "The 2 at {a} touches only two covered cells, so both are mines. They "
                    "complete the 2 at {b}, so its third cell is safe."
                ),
            ),
        ),
    ),
    Lesson(
        "chords",
        N_("Chords"),
        N_("Open several cells at once"),
        theme="",
        stages=(
            Stage(
                "-sss/-FAs/B--s",
                N_(
                    "The 1 at {b} proves the flagged mine. So the 1 at {a} has its mine, and all "
                    "its other cells are safe. A chord opens them at once. Chord the 1 at {a}."
                ),
                controls=CHORD,
                chords=True,
            ),
            Stage(
                "sss--/sBm--/s-mA-",
                N_(
                    "A chord works only when a number has all its flags. Flag the mines of the 2 "
                    "at {a}, and then chord the 2 at {b}."
                ),
                N_(
                    "The 2 at {a} touches only two covered cells, so both are mines. With those "
                    "flagged, a chord on the 2 at {b} opens the rest. In a game, a wrong flag "
                    "makes a chord open a mine."
                ),
                controls=CHORD,
                chords=True,
            ),
        ),
    ),
)
