"""Black Hole, taught."""

from inkplay_engine.games.black_hole import BlackHole
from inkplay_gui.learn.course import Course, Rule

COURSE = Course(
    game=BlackHole.name,
    rules=(
        Rule(
            "Take turns to write in an empty circle: a 1 each, then a 2 each, and so on. On the "
            "pyramid of 21 circles you get as far as 10."
        ),
        Rule("Stop when just one circle is empty. That circle is the black hole."),
        Rule(
            "It swallows every number that touches it. Add up what each of you lost: the smaller "
            "sum wins."
        ),
    ),
    rulings=("Equal sums are a draw.", "Any odd number of circles will do, from 5 up."),
    extras=(),
)
