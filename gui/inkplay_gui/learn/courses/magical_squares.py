"""Magical Squares, taught."""

from fractions import Fraction
from functools import partial

from inkplay_engine.boards import pages as boards
from inkplay_engine.games.magical_squares.best import best_filling, orders
from inkplay_engine.games.magical_squares.rules import MagicalSquares, Sheets, score, square
from inkplay_gui.learn.course import Course, Lesson, Rule, Rulebook, Step, Table
from inkplay_gui.words import tr

_SQUARE = partial(boards.squares, 3)
_GAME = ("1 4 2 6", "5 3 3 7", "7 3 5 3 9", "1 6 4 2 4")
_GOAL = 3


def _cornering(game: MagicalSquares) -> str:
    return tr(
        "Each of you has a 3×3 square. In secret, write four whole numbers from 1 to {highest} in "
        "your corners; they may repeat. Then show each other."
        if game.highest
        else "Each of you has a 3×3 square. In secret, write any four numbers in your corners; "
        "they may repeat. Then show each other.",
        highest=game.highest,
    )


_RULEBOOK = Rulebook(
    table=Table(_SQUARE),
    rules=(
        Rule(_cornering, _GAME[:2]),
        Rule(
            "Write the other player’s four numbers on your edges, in any order, and any number you "
            "like in your centre.",
            _GAME,
            (0, 0.485),
        ),
        Rule(
            "Add up your rows, columns and diagonals. Two equal sums score 1, three score 2, and "
            "so on. The higher score wins.",
            _GAME,
            (0.485, 1),
        ),
    ),
    rulings=(
        "Edges and centres stay hidden until both of you have finished.",
        "Equal scores are a draw.",
    ),
    small_print=(
        "Numbers are exact, and may be negative, fractions or huge: up to 30 digits in a corner "
        "and 200 in the centre.",
    ),
    variants=("Our own: limit the corners to whole numbers, from 1 to a number that you choose.",),
)


def _best(state: Sheets) -> str:
    return " ".join(map(str, best_filling(state[0], state[1])[0]))


def _worst(state: Sheets) -> str:
    """Green stays below the goal, whatever corners the pupil chose."""
    fillings = ((*edges, Fraction(9)) for edges in orders(state[0]))
    return " ".join(map(str, min(fillings, key=lambda filling: score(square(state[1], filling)))))


_LESSON = Lesson(
    table=Table(_SQUARE, {"highest": 3}),
    steps=(
        Step(
            goal="Choose four corners",
            sentence="Type 1, 2 or 3 for each of your four corners, then press Done. Green "
            "cannot see them yet.",
            move="1 2 3 2",
            nudge="",
            reply=("1 2 2 3",),
            ringed=False,
            accepts=lambda state: True,
        ),
        Step(
            goal="Make equal sums for 3 points",
            sentence="Drag Green’s four numbers onto your edges. Lines that add up the same "
            "score points: can you get 3?",
            move=_best,
            nudge="Not 3 points yet. Try another centre, or copy the small numbers.",
            reply=(_worst,),
            ringed=False,
            accepts=lambda state: score(square(state[0], state[2])) >= _GOAL,
        ),
    ),
    moral="More of your sums are equal than Green’s, so you win! In a real game, any numbers go.",
    first_game=Table(_SQUARE),
    reminder="Two equal sums score 1 point, three score 2, and so on. So 7, 7 and 5, 5, 5 make 3.",
)

COURSE = Course(MagicalSquares.name, _RULEBOOK, _LESSON)
