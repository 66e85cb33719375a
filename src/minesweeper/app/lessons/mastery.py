"""Lessons on endings, guesses and speed."""

from minesweeper.app.lessons.basics import CHORD
from minesweeper.app.lessons.stage import Lesson, Stage
from minesweeper.text.language import N_

LESSONS = (
    Lesson(
        "mine-count",
        # Translators: a lesson's title: using the number of mines that are left.
        N_("The mine count"),
        N_("The counter is a clue too"),
        theme="mine-count",
        stages=(
            Stage(
                "ss*A-/ss.--",
                N_(
                    "The counter at the top left shows the mines less your flags. This board has "
                    "just one mine. The 1 at {a} has it in one of its two cells, so every other "
                    "cell is safe. Open the ticked cells."
                ),
            ),
            Stage(
                "m*A-/m.--",
                N_(
                    "This board has three mines. How many can the numbers account for? Flag the "
                    "others."
                ),
                N_(
                    "The 1 at {a} has exactly one mine in its two cells. The other two mines "
                    "must be in the only two other cells."
                ),
            ),
            Stage(
                "ssA-/sk--/B-F-/----",
                N_("One mine is left, and it has to satisfy every number. Open the safe cells."),
                N_(
                    "The 1 at {a} and the 1 at {b} each need a mine. With only one left, it is "
                    "in the cell that both touch, and the rest are safe."
                ),
            ),
        ),
    ),
    Lesson(
        "fifty-fifty",
        N_("50/50s"),
        N_("Know when thinking cannot help"),
        theme="",
        stages=(
            Stage(
                "xA--/g---",
                N_(
                    "The 1 at {a} has its mine in one of two cells, and nothing can ever tell "
                    "you which. That is a 50/50. Waiting cannot help, so guess at once and save "
                    "the time. Open either cell."
                ),
            ),
            Stage(
                "xgA-/gx--/B-F-/----",
                N_(
                    "Two mines are left. See whether the counter settles this corner, and then "
                    "open a cell."
                ),
                N_(
                    "The two mines lie on one diagonal or on the other. Both ways fit the 1 at "
                    "{a}, the 1 at {b} and the counter, so each cell's risk is 1 in 2."
                ),
            ),
            Stage(
                "-----/---BA/*.s*./...*.",
                N_(
                    "The two cells of the 1 at {a} look like a 50/50. Before you guess, look for "
                    "a certain move: it may bring a new number."
                ),
                N_(
                    "The 1 at {a} and the 1 at {b} make a 1-1, so the third cell is safe. Guess "
                    "only when nothing new can reach the cells."
                ),
            ),
        ),
    ),
    Lesson(
        "guessing",
        N_("Choosing a guess"),
        N_("Take the smallest risk"),
        theme="best-guess",
        stages=(
            Stage(
                "ggg.*/gAg*./ggx*.",
                N_(
                    "When nothing is certain, compare risks. Around the 1 at {a} the risk is 1 "
                    "in 8. The other three mines lie in six cells, where the risk is 1 in 2. "
                    "Open a cell next to the 1."
                ),
            ),
            Stage(
                "ggg.*./gAg*B./xgg..*",
                N_("Nothing is certain here. Open a cell with the least risk."),
                N_("Around the 1 at {a} the risk is 1 in 8. Around the 3 at {b} it is 3 in 8."),
            ),
            Stage(
                "A*ggg/*.ggg/gggxg",
                N_(
                    "Three mines are left. Remember the cells that touch no number, and open one "
                    "with the least risk."
                ),
                N_(
                    "Beside the 2 at {a} the risk is 2 in 3. Only one mine is left for all the "
                    "other cells, so there it is 1 in 11."
                ),
            ),
        ),
    ),
    Lesson(
        "clicks",
        # Translators: a lesson's title: needing fewer clicks.
        N_("Saving clicks"),
        # Translators: advice: set a flag only where that saves clicks.
        N_("Flag only when it pays"),
        theme="",
        stages=(
            Stage(
                "..*../*sss*/--B--/-Ak--",
                N_(
                    "Fast players make fewer clicks. Opening the ticked cells one by one takes "
                    "three. Do it in two: flag the mine of the 1 at {a}, and chord the 1 at {b}."
                ),
                controls=CHORD,
                clicks=2,
            ),
            Stage(
                "skk-/-BA-/----",
                N_(
                    "You need no flags to win, and each costs a click. Finish this board in one "
                    "click."
                ),
                N_(
                    "The 2 at {a} proves both mines, so the third cell of the 2 at {b} is safe. "
                    "Opening it takes one click; two flags and a chord would take three."
                ),
                clicks=1,
            ),
            Stage(
                "..*.*../*sssss*/--B-C--/--Ak---",
                N_("One flag can serve several chords. Open the five safe cells in three clicks."),
                N_(
                    "Flag the mine of the 1 at {a}. Then chord the 1 at {b} and the 1 at {c}, "
                    "which between them touch all five cells."
                ),
                clicks=3,
            ),
        ),
    ),
)
