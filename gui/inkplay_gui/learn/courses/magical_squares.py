"""Magical Squares, taught."""

from inkplay_engine.games.magical_squares import MagicalSquares
from inkplay_gui.learn.course import Course, Rule

COURSE = Course(
    game=MagicalSquares.name,
    rules=(
        Rule(
            "Each of you has a 3×3 square. In secret, write any four numbers in your corners; they "
            "may repeat. Then show each other."
        ),
        Rule(
            "Write the other player’s four numbers on your edges, in any order, and any number you "
            "like in your centre."
        ),
        Rule(
            "Add up your rows, columns and diagonals. Two equal sums score 1, three score 2, and "
            "so on. The higher score wins."
        ),
    ),
    rulings=(
        "Edges and centres stay hidden until both of you have finished.",
        "Equal scores are a draw.",
    ),
    extras=(),
)
