"""Bunch of Grapes, taught."""

from functools import partial

from inkplay_engine.boards import pages as boards
from inkplay_engine.games.grapes.rules import Grapes
from inkplay_gui.learn.course import BORDERS, Course, Lesson, Rule, Rulebook, Step, Table

#    0   1   2
#  3   4   5   6
#    7   8   9
#     10  11
#       12
_BUNCH = Table(partial(boards.bunch, (3, 4, 3, 2, 1)))
_GAME = ("1", "6", "9", "4", "11", "8", "12", "10")

_RULEBOOK = Rulebook(
    table=_BUNCH,
    rules=(
        Rule(
            "Purple puts a fly on any grape. Green puts a fly on another, and then moves first.",
            _GAME[:2],
        ),
        Rule(
            "Take turns. Your fly eats its grape, which you colour in, and hops to a grape that "
            "touches it.",
            _GAME[:5],
        ),
        Rule(
            "If it is your turn and your fly has nowhere to hop, you lose. There are no draws.",
            _GAME,
        ),
    ),
    rulings=("A fly cannot hop onto an eaten grape, or onto the other fly.", BORDERS),
    small_print=("A bunch needs at least 3 grapes. It may be in several pieces.",),
)

_LESSON = Lesson(
    table=_BUNCH,
    steps=(
        Step(
            goal="Land your fly",
            sentence="You have a hungry purple fly. Click the ringed grape to land it there.",
            move="1",
            nudge="In a real game any grape will do. This time, try the ringed one.",
            reply=("6", "9"),
        ),
        Step(
            goal="Hop and eat",
            sentence="Green landed, and hopped. Now you hop! Your fly eats the grape it leaves.",
            move="4",
            nudge="That hop is allowed too. This time, try the ringed grape.",
            reply=("11",),
        ),
        Step(
            goal="Keep some room",
            sentence="A fly with nowhere to hop loses. Take the ringed grape before Green can.",
            move="8",
            nudge="Then Green could slip out through the middle. Try the ringed grape.",
            reply=("12",),
        ),
        Step(
            goal="Trap the other fly",
            sentence="Green has only one grape left to hop to. Can you get there first?",
            move="10",
            nudge="Nearly! Which free grape touches the green fly?",
            ringed=False,
        ),
    ),
    moral="Green is stuck, so you win! Keep room for your fly, and take it from the other.",
    first_game=Table(partial(boards.bunch, (4, 5, 4, 3, 2, 1))),
)

COURSE = Course(Grapes.name, _RULEBOOK, _LESSON)
