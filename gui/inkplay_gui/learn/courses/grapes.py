"""Bunch of Grapes, taught."""

from inkplay_engine.games.grapes import Grapes
from inkplay_gui.learn.course import Course, Rule

COURSE = Course(
    game=Grapes.name,
    rules=(
        Rule("Purple puts a fly on any grape. Green puts a fly on another, and then moves first."),
        Rule(
            "Take turns. Your fly eats its grape, which you colour in, and hops to a grape that "
            "touches it."
        ),
        Rule("If it is your turn and your fly has nowhere to hop, you lose. There are no draws."),
    ),
    rulings=("A fly cannot hop onto an eaten grape, or onto the other fly.",),
    extras=(),
)
