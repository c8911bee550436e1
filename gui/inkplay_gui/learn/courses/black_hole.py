"""Black Hole, taught."""

from functools import partial

from inkplay_engine.boards import pages as boards
from inkplay_engine.games.black_hole.rules import BlackHole
from inkplay_gui.learn.course import BORDERS, Course, Lesson, Rule, Rulebook, Step, Table
from inkplay_gui.words import tr

_GAME = tuple(map(str, (4, 7, 12, 8, 3, 11, 13, 1, 6, 2, 9, 14, 0, 10)))


def _writing(game: BlackHole) -> str:
    return tr(
        "Take turns to write in an empty circle: a 1 each, then a 2 each, and so on. With "
        "{circles} circles you get as far as {last}.",
        circles=game.board.size,
        last=game.board.size // 2,
    )


_RULEBOOK = Rulebook(
    table=Table(partial(boards.circles, range(1, 6))),
    rules=(
        Rule(_writing, _GAME[:4]),
        Rule(
            "Go on until just one circle is left empty. That circle becomes the black hole.",
            _GAME[:-1],
        ),
        Rule(
            "It swallows every number that touches it. Add up what each of you lost: the smaller "
            "sum wins.",
            _GAME,
        ),
    ),
    rulings=("Equal sums are a draw.", BORDERS),
    small_print=(
        "The usual board is a pyramid of 21, but any odd number of circles will do, from 5 up.",
        "On a board with an even number of circles, cross one out.",
    ),
)

#    0   1
#  2   3   4
#    5   6
_LESSON = Lesson(
    table=Table(partial(boards.circles, (2, 3, 2))),
    steps=(
        Step(
            goal="Write your 1",
            sentence="You each write 1, then 2, then 3. Click the ringed circle to write your 1.",
            move="3",
            nudge="In a real game any empty circle will do. This time, try the ringed one.",
            reply=("0",),
        ),
        Step(
            goal="Write your 2",
            sentence="The last empty circle will be a black hole, and swallow the numbers that "
            "touch it. Write your 2 in the ring.",
            move="1",
            nudge="That is allowed too. This time, try the ringed circle.",
            reply=("6",),
        ),
        Step(
            goal="Save your numbers",
            sentence="Whoever loses less wins. One empty circle touches your purple 2: fill it, "
            "so that it cannot be the hole!",
            move="4",
            nudge="Nearly! Then the hole could open next to your purple 2.",
            reply=("2",),
            ringed=False,
        ),
    ),
    moral="The hole swallowed only 1 of yours, and 2 + 3 of Green’s, so you win!",
    first_game=Table(partial(boards.circles, range(1, 7))),
)

COURSE = Course(BlackHole.name, _RULEBOOK, _LESSON)
