"""The illustrated rules and the lesson of Bunch of Grapes."""

from functools import partial

from inkplay_engine.boards import pages
from inkplay_engine.games.grapes.rules import Grapes
from inkplay_engine.text import Text
from inkplay_gui.game_base.course import (
    BORDERS,
    Course,
    Example,
    Lesson,
    LessonStep,
    OwnLesson,
    Rule,
    Rulebook,
)
from inkplay_gui.games.grapes import drawing_lesson

#    0   1   2
#  3   4   5   6
#    7   8   9
#     10  11
#       12
_BUNCH = Example(partial(pages.bunch, (3, 4, 3, 2, 1)))
_GAME = ("1", "6", "9", "4", "11", "8", "12", "10")

_RULEBOOK = Rulebook(
    example=_BUNCH,
    rules=(
        Rule(
            Text(
                "Purple puts a fly on any grape. Green puts a fly on another, and then moves first."
            ),
            _GAME[:2],
        ),
        Rule(
            Text(
                "Take turns. Your fly eats its grape, which you colour in, and hops to a grape "
                "that touches it."
            ),
            _GAME[:5],
        ),
        Rule(
            Text(
                "If it is your turn and your fly has nowhere to hop, you lose. There are no draws."
            ),
            _GAME,
        ),
    ),
    rulings=(Text("A fly cannot hop onto an eaten grape, or onto the other fly."), BORDERS),
    small_print=(Text("A bunch needs at least 3 grapes. It may be in several pieces."),),
)

_LESSON = Lesson(
    example=_BUNCH,
    steps=(
        LessonStep(
            goal=Text("Land your fly"),
            sentence=Text("You have a hungry purple fly. Click the ringed grape to land it there."),
            move="1",
            nudge=Text("In a real game any grape will do. This time, try the ringed one."),
            replies=("6", "9"),
        ),
        LessonStep(
            goal=Text("Hop and eat"),
            sentence=Text(
                "Green landed, and hopped. Now you hop! Your fly eats the grape it leaves."
            ),
            move="4",
            nudge=Text("That hop is allowed too. This time, try the ringed grape."),
            replies=("11",),
        ),
        LessonStep(
            goal=Text("Keep some room"),
            sentence=Text(
                "A fly with nowhere to hop loses. Take the ringed grape before Green can."
            ),
            move="8",
            nudge=Text("Then Green could slip out through the middle. Try the ringed grape."),
            replies=("12",),
        ),
        LessonStep(
            goal=Text("Trap the other fly"),
            sentence=Text("Green has only one grape left to hop to. Can you get there first?"),
            move="10",
            nudge=Text("Nearly! Which free grape touches the green fly?"),
            ringed=False,
        ),
    ),
    moral=Text("Green is stuck, so you win! Keep room for your fly, and take it from the other."),
    first_game=Example(partial(pages.bunch, (4, 5, 4, 3, 2, 1))),
)

_DRAWING = OwnLesson(
    route="drawing-lesson",
    name=drawing_lesson.NAME,
    title=Text("Drawing a board"),
    note=Text("Your own ink, ready to play on."),
    picture=partial(pages.bunch, drawing_lesson.ROWS),
)

COURSE = Course(Grapes.name, _RULEBOOK, _LESSON, (_DRAWING,))
