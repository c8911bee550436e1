"""Detour, taught."""

from inkplay_engine.games.detour import Detour
from inkplay_gui.learn.course import Course, Rule

COURSE = Course(
    game=Detour.name,
    rules=(
        Rule(
            "Number the rows and columns of an 8×8 grid. One of you shuffles the red cards from 1 "
            "to 8, the other the black, and each holds three in secret."
        ),
        Rule(
            "In your turn, play two cards to name a square, and draw two more. Put an arrow there, "
            "pointing up, down, left or right, or turn the one that is there."
        ),
        Rule(
            "The first player wants a path of arrows from left to right, the second from top to "
            "bottom. Both may use any arrow. A path with 4 turns or more wins, a point a turn."
        ),
    ),
    rulings=(
        "You choose which card is the column and which the row.",
        "An arrow leads to the very next square, and a path’s last arrow points off its far edge.",
        "Finishing the other player’s path makes them the winner.",
        "When your deck runs out, shuffle the cards that you have played.",
    ),
    extras=(),
)
