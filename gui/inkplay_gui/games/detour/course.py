"""The illustrated rules and the lesson of Detour."""

from functools import partial

from inkplay_engine.boards import pages
from inkplay_engine.games.detour.lengths import SHORT
from inkplay_engine.games.detour.rules import Detour
from inkplay_engine.text import Text
from inkplay_gui.game_base.course import Course, Example, Lesson, LessonStep, Rule, Rulebook
from inkplay_gui.i18n import paragraph, tr, translate

_GAME = (
    *("1-4 right", "3-4 up", "2-4 right", "6-3 down", "3-3 right", "6-4 down", "4-3 right"),
    *("6-5 down", "5-3 right", "2-7 left", "6-6 right", "4-1 down", "7-6 right", "4-6 up"),
    "8-6 right",
)

_TURNS = {
    "hand": Text("In your turn, play two cards to name a square, and draw two more."),
    "draw-two": Text("In your turn, draw two cards, which name a square."),
    "three-dice": Text("In your turn, roll three dice, and use two of them to name a square."),
    "two-dice": Text("In your turn, roll two dice, which name a square."),
    "free": Text("In your turn, choose any square."),
}


def _setting_up(game: Detour) -> str:
    parts = [tr("Number the rows and columns of the {size}×{size} grid.", size=game.size)]
    if game.dice:
        parts.append(tr("You need dice that show 1 to {size}.", size=game.size))
    elif game.pack:
        parts.append(
            tr(
                "One of you shuffles the red cards from 1 to {size}, the other the black.",
                size=game.size,
            )
            if len(game.pack) > game.size
            else tr("Each of you shuffles the cards of one suit, from 1 to {size}.", size=game.size)
        )
    if game.has_secrets:
        parts.append(tr("Each holds three in secret."))
    return paragraph(*parts)


def _turn(game: Detour) -> str:
    return paragraph(
        translate(_TURNS[game.deal]),
        tr("Put an arrow there, pointing up, down, left or right, or turn the one that is there."),
    )


def _naming(game: Detour) -> str:
    return tr("You choose which number is the column and which the row.") if game.hand_size else ""


def _leading(game: Detour) -> str:
    if game.field.jumping:
        return tr("An arrow leads across empty squares, to the next arrow or off the grid.")
    return tr(
        "An arrow leads to the very next square, and a path’s last arrow points off its far edge."
    )


def _shuffling(game: Detour) -> str:
    if not game.pack:
        return ""
    return tr("When your deck runs out, shuffle the cards that you have played.")


_RULEBOOK = Rulebook(
    example=Example(partial(pages.squares, 8), {"deal": "free"}),
    rules=(
        Rule(_setting_up, ()),
        Rule(_turn, _GAME[:6]),
        Rule(
            Text(
                "The first player wants a path of arrows from left to right, the second from top "
                "to bottom. Both may use any arrow. A path with 4 turns or more wins, a point a "
                "turn."
            ),
            _GAME,
        ),
    ),
    rulings=(
        _naming,
        _leading,
        Text("Finishing the other player’s path makes them the winner."),
        _shuffling,
    ),
    small_print=(
        Text("Any square grid from 5×5 to 10×10 will do, with cards numbered up to its size."),
        Text("You each have both suits of your colour, so a pair names a square of the diagonal."),
        Text("An arrow that is turned must point a new way."),
        Text("A loop is no path. Of several finished paths, the one with most turns counts."),
        Text("After 500 moves the game is a draw."),
    ),
    variants=(
        Text(
            "Sackson’s: draw two cards and play those; or, on 6×6, roll three dice and use two, or "
            "roll just two."
        ),
        Text(
            "Our own: any square, without cards; arrows that lead across empty squares; one suit "
            "each; a match to a number of points, in which resigning gives away 4."
        ),
    ),
)

_LESSON = Lesson(
    example=Example(partial(pages.squares, 5)),
    cards=(
        *("1", "2", "1"),  # Purple's first hand, and then in each round Green's cards and Purple's
        *("2", "2", "1", "2", "3"),
        *("3", "3", "3", "4"),
        *("4", "4", "4", "5"),
        *("5", "5", "5", "5"),
    ),
    steps=(
        LessonStep(
            goal=Text("Flick an arrow"),
            sentence=Text(
                "Your cards 1 and 2 name column 1, row 2. Press on that square and flick to "
                "the right."
            ),
            move="1-2 right",
            nudge=Text(
                "You want to get from left to right. Try the ringed square, pointing right."
            ),
            replies=("2-2 down",),
        ),
        LessonStep(
            goal=Text("Use Green’s arrow"),
            sentence=Text(
                "Arrows belong to everyone, so your path follows Green’s down. Flick right again!"
            ),
            move="2-3 right",
            nudge=Text("Carry on where the path stops: the ringed square, pointing right."),
            replies=("3-3 down",),
        ),
        LessonStep(
            goal=Text("Make the path wind"),
            sentence=Text(
                "You need a path from left to right with 4 turns or more. Where does your "
                "next arrow go?"
            ),
            move="3-4 right",
            nudge=Text("Nearly! Go on under Green’s last arrow, and point right."),
            replies=("4-4 down",),
            ringed=False,
        ),
        LessonStep(
            goal=Text("Head for the edge"),
            sentence=Text(
                "Green wants a path from top to bottom, but keeps helping you. Carry on!"
            ),
            move="4-5 right",
            nudge=Text("Nearly! Go on under Green’s last arrow, and point right."),
            replies=("5-5 down",),
            ringed=False,
        ),
        LessonStep(
            goal=Text("Turn an arrow"),
            sentence=Text(
                "Green’s arrow is in your way, but you may turn it. Flick it out through the "
                "right edge!"
            ),
            move="5-5 right",
            nudge=Text("Nearly! Turn the arrow in the bottom corner to the right."),
            ringed=False,
        ),
    ),
    moral=Text(
        "Across, with 6 turns: you win! Next is a short game, in which arrows also lead "
        "across empty squares."
    ),
    first_game=Example(partial(pages.squares, int(SHORT["size"])), SHORT),
)

COURSE = Course(Detour.name, _RULEBOOK, _LESSON)
