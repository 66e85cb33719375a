"""Lessons on what several numbers prove together."""

from minesweeper.app.lessons.stage import Lesson, Stage
from minesweeper.text.language import N_

LESSONS = (
    Lesson(
        "1-1",
        N_("The 1-1 pattern"),
        N_("Two numbers share one mine"),
        theme="1-1",
        stages=(
            Stage(
                ".*.../*.s*./AB---/-----",
                N_(
                    "The 1 at {a} has its mine in one of two cells. You cannot tell which, but "
                    "the 1 at {b} touches both, so that is its mine too. Its third cell is safe. "
                    "Open it."
                ),
            ),
            Stage(
                "--.*/--*./--s./-B../-A*.",
                N_(
                    "Patterns work in every direction. Find a 1-1 that starts at the edge of the "
                    "board, and open the safe cell."
                ),
                N_(
                    "The 1 at {a} has its mine in one of two cells. The 1 at {b} touches both, "
                    "so its third cell is safe."
                ),
            ),
            Stage(
                "AB----CD/.*s.*s.*/..*...*.",
                N_("There is a 1-1 at each end of this row. Open both safe cells."),
                N_(
                    "The 1 at {a} has its mine in one of two cells. The 1 at {b} touches both, "
                    "so its third cell is safe. The 1 at {d} and the 1 at {c} do the same from "
                    "the other end."
                ),
            ),
        ),
    ),
    Lesson(
        "1-2",
        N_("The 1-2 pattern"),
        N_("The 2 needs a mine of its own"),
        theme="1-2",
        stages=(
            Stage(
                ".*.../*.m*./AB---/-----",
                N_(
                    "The 2 at {b} touches three covered cells. Two of them also touch the 1 at "
                    "{a}, so those two hold only one mine. The other mine must be in the third "
                    "cell. Flag it."
                ),
            ),
            Stage(
                "*.--/.*--/.m--/..B-/.*A-",
                N_("Find a 1 next to a 2, and flag the mine that they prove."),
                N_(
                    "The 1 at {a} allows only one mine in the two cells that it shares with the "
                    "2 at {b}. So the third cell of the 2 is a mine."
                ),
            ),
            Stage(
                ".*...*../*.s*.m*./---AB---/--------",
                N_(
                    "Away from the edge, a 1-2 proves a safe cell as well. Look at the 1 at {a} "
                    "and the 2 at {b}: flag one mine and open one cell."
                ),
                N_(
                    "The cell that only the 2 at {b} touches is a mine. Its other mine is in a "
                    "shared cell, which completes the 1 at {a}. So the cell that only the 1 "
                    "touches is safe."
                ),
            ),
        ),
    ),
    Lesson(
        "1-2-1",
        N_("The 1-2-1 pattern"),
        N_("A mine beside each 1"),
        theme="1-2-1",
        stages=(
            Stage(
                ".*.../smsms/-ABC-/-----",
                N_(
                    "The 2 at {b} needs two of its three cells. Two side by side would be too "
                    "many for the 1 at {a} or the 1 at {c}, so the mines are the outer two. Flag "
                    "them, and open the ticked cells."
                ),
            ),
            Stage(
                "-Am./-Bs*/-Cm.",
                # Translators: "on its side" is running from top to bottom.
                N_("Here is a 1-2-1 on its side. Flag its mines and open its safe cell."),
                N_(
                    "The 2 at {b} needs two of its three cells. Two side by side would be too "
                    "many for the 1 at {a} or the 1 at {c}, so the mines are the outer two. The "
                    "cell between them is safe."
                ),
            ),
            Stage(
                "--ABC--/msmsmsm/.*...*.",
                N_(
                    "Find a 1-2-1, and work outwards from it until the whole middle row is "
                    "flagged or open."
                ),
                N_(
                    "The 1 at {a}, the 2 at {b} and the 1 at {c} put a mine beside each of those "
                    "1s, and their other cells are safe. Then the next 2 on each side has one "
                    "cell left for its second mine."
                ),
            ),
        ),
    ),
    Lesson(
        "1-2-2-1",
        N_("The 1-2-2-1 pattern"),
        N_("A mine beside each 2"),
        theme="1-2-2-1",
        stages=(
            Stage(
                ".*../smms/ABCD/----",
                N_(
                    "The 1 at {a} allows the 2 at {b} only one mine in the cells they share, so "
                    "its third cell is a mine. The 1 at {d} does the same for the 2 at {c}. Flag "
                    "both mines, and open the ticked cells."
                ),
            ),
            Stage(
                ".sA-/.mB-/*mC-/.sD-",
                # Translators: "on its side" is running from top to bottom.
                N_("Here is a 1-2-2-1 on its side. Flag its mines and open its safe cells."),
                N_(
                    "The 1 at {a} allows the 2 at {b} only one mine in the cells they share, so "
                    "its third cell is a mine. The 1 at {d} does the same for the 2 at {c}. "
                    "Those mines complete the 1s."
                ),
            ),
            Stage(
                "--ABCD--/mssmmssm/..*..*..",
                N_(
                    "Find the 1-2-2-1, and work outwards from it until the whole middle row is "
                    "flagged or open."
                ),
                N_(
                    "The mines are beside the 2 at {b} and the 2 at {c}. They complete the 1 at "
                    "{a} and the 1 at {d}, whose other cells are safe. That leaves one cell for "
                    "the 1 at each end."
                ),
            ),
        ),
    ),
    Lesson(
        "reduction",
        # Translators: a lesson and a puzzle theme: subtracting known mines from the numbers.
        N_("Reduction"),
        # Translators: to subtract them.
        N_("Take known mines off the numbers"),
        theme="reduction",
        stages=(
            Stage(
                ".*.../*.s*./AB---/F----",
                # Translators: "its corner" is the corner of the cell, where the reduced number is
                # drawn.
                N_(
                    "Take known mines off a number to see what it still needs. The 2 at {a} and "
                    "the 2 at {b} each touch the flag, so each counts as 1, as its corner shows. "
                    "That is a 1-1 from the edge. Open the ticked cell."
                ),
                reduces=True,
            ),
            Stage(
                ".*.../*.m*./AB---/--F--",
                # Translators: to subtract it from them, not to remove it from the board.
                N_(
                    "Take the flag off the numbers that touch it. Which pattern is left? Flag "
                    "the mine that it proves."
                ),
                N_(
                    "The 3 at {b} touches the flag, so it counts as 2. With the 1 at {a} that is "
                    "a 1-2, so the cell that only the 3 touches is a mine."
                ),
                reduces=True,
            ),
            Stage(
                ".*.../smsms/-ABC-/--F--/-----",
                N_(
                    "Reduce the 2 at {a}, the 3 at {b} and the 2 at {c}. Then flag the mines and "
                    "open the safe cells."
                ),
                N_(
                    "Less the flag, the 2 at {a}, the 3 at {b} and the 2 at {c} count as 1-2-1. "
                    "The mines are beside the outer two, and their other cells are safe."
                ),
                reduces=True,
            ),
        ),
    ),
    Lesson(
        "holes",
        # Translators: a lesson and a puzzle theme: an open number set into a wall of covered cells.
        N_("Holes"),
        N_("A number inside the covered cells"),
        theme="hole",
        stages=(
            Stage(
                ".*.../.sss./.*A.*/--B--",
                N_(
                    "The 1 at {a} sits in a hole. The 1 at {b} has its mine in one of the two "
                    "cells at the sides of the hole, and that completes both numbers. So the "
                    "three cells behind the hole are safe. Open them."
                ),
            ),
            Stage(
                "-.../-*s./BAs*/-.s./-*..",
                N_("Find the hole, and open what is safe."),
                N_(
                    "The 1 at {b} has its mine at one side of the hole. That completes the 1 at "
                    "{a}, so the three cells behind it are safe."
                ),
            ),
            Stage(
                "--B--/*.A*./.mmm./...*.",
                N_(
                    "A hole can prove mines too. How many mines of the 4 at {a} fit at the sides "
                    "of the hole? Flag the rest."
                ),
                N_(
                    "The 1 at {b} allows only one mine at the sides of the hole. The 4 at {a} "
                    "needs three more, and has just three other cells."
                ),
            ),
        ),
    ),
    Lesson(
        "corners",
        # Translators: a lesson's title.
        N_("Corners"),
        N_("Where two edges meet"),
        theme="",
        stages=(
            Stage(
                "*.*-/..s-/*smB/--CA",
                N_(
                    "Look at corners first. The 1 at {a} touches only the corner of the covered "
                    "cells, so that is a mine. It completes the 1 at {b} and the 1 at {c}. Flag "
                    "it, and open the ticked cells."
                ),
            ),
            Stage(
                "-----/-AB--/-Cms*/--s../--*.*",
                N_(
                    "Find the 1 on the corner. Flag its mine, and open the cells that this makes "
                    "safe."
                ),
                N_(
                    "The 1 at {a} touches only the corner cell, so that is a mine. It completes "
                    "the 1 at {b} and the 1 at {c}, so their other cells are safe."
                ),
            ),
            Stage(
                "s*.m*./.BA---/*C----/m-----/.-----/*-----",
                N_(
                    "In this inside corner, the 2 at {a} and the 2 at {c} each share at least "
                    "one mine with the 2 at {b}. What does that leave? Open one cell and flag "
                    "two."
                ),
                N_(
                    "One mine from each side completes the 2 at {b}, so the corner cell is safe. "
                    "The 2 at {a} and the 2 at {c} share only one each, so their far cells are "
                    "mines."
                ),
            ),
        ),
    ),
    Lesson(
        "chains",
        # Translators: a lesson and a puzzle theme: reasoning through three or more numbers.
        N_("Chains"),
        N_("Carry a fact from number to number"),
        theme="chain",
        stages=(
            Stage(
                ".*../.s*./..BA/.*C-",
                N_(
                    "Sometimes no two numbers are enough. The 1 at {a} has a mine in its two "
                    "cells, and the 1 at {c} has one in two others. The 2 at {b} touches all "
                    "four, so it is complete. Open its fifth cell."
                ),
            ),
            Stage(
                "-C../AB*./*.m./..*.",
                N_("Use all three numbers to find one mine, and flag it."),
                N_(
                    "The 1 at {a} and the 1 at {c} give the 3 at {b} exactly two mines. Its "
                    "third must be in the only cell that neither of them touches."
                ),
            ),
            Stage(
                ".*...../.s*.m*./..BC---/.*A----",
                N_(
                    "Start at the 1 at {a}, and carry what it tells you through the 2 at {b} to "
                    "the 2 at {c}. Open one cell and flag one."
                ),
                N_(
                    "The 1 at {a} leaves the 2 at {b} one mine for the row above. The 2 at {c} "
                    "must share that one, and have its other in its far cell. So the corner cell "
                    "is safe."
                ),
            ),
        ),
    ),
)
