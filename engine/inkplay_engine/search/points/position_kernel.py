# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Defines a position that the shared kernels can search. Its C types are in position_kernel.pxd."""

from array import array

import cython

_WORD = cython.declare(cython.ulonglong, (1 << 64) - 1)
_GOLDEN = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
_FAR = cython.declare(cython.int, 1 << 12)  # beyond any lead


class Position:
    """A game's kernel subclasses this, and writes `mover`, `list_moves`, `play` and `score`.

    All that a move changes must be in `data`, because the searches go back by copying it. Moves are
    numbered from 0 to below `move_count`, and no game lasts more than `longest` moves. A *lead* is
    player 0's score minus player 1's.
    """

    def __init__(self, players: int, length: int, move_count: int, longest: int) -> None:
        self.players, self.move_count, self.longest = players, move_count, longest
        self.data = array("i", bytes(4 * length))
        self.moves = array("i", bytes(4 * move_count + 4))
        self.movers = array("i", bytes(4 * longest + 4))  # of each move that has been noted
        self.played_count = 0
        self.seed = 0

    def mover(self) -> cython.int:
        """Gives the player who is to move, or -1 if the game is over. It must be quick."""
        return -1

    def list_moves(self) -> cython.int:
        """Writes the legal moves at the start of `moves`, and counts them."""
        return 0

    def list_useful_moves(self) -> cython.int:
        """Does as `list_moves` does, but may leave out moves that are proved to be no better."""
        return self.list_moves()

    def play(self, move: cython.int) -> cython.int:
        """Makes a legal move. The result means nothing."""
        return 0

    def score(self, player: cython.int) -> cython.int:
        """Gives a player's points, after the game has ended or `play_out` has stopped."""
        return 0

    # These can be overridden to make the tree search stronger.

    def playout_move(self) -> cython.int:
        """Quickly picks a plausible move."""
        return self.moves[self.below(self.list_moves())]

    def play_out(self) -> cython.int:
        """Goes on until `score` can tell who wins. The result means nothing."""
        while self.mover() >= 0:
            self.play_and_note(self.playout_move())
        return 0

    # These can be overridden to make the proofs quicker.

    def rank(self, move: cython.int) -> cython.int:
        """Guesses at a move's worth, from -1000 to 1000, without touching `moves`."""
        return 0

    def key(self) -> cython.ulonglong:
        """Gives a hash that is equal only for positions whose final leads differ by `banked`."""
        return self.digest(0, len(self.data), 0)

    def banked(self) -> cython.int:
        """Gives the part of the final lead that is settled, and that `key` leaves out."""
        return 0

    def least_lead(self) -> cython.int:
        """Gives a lead that is sure to be reached with best play, without touching `moves`."""
        return -_FAR

    def most_lead(self) -> cython.int:
        """Gives a lead that cannot be passed with best play, without touching `moves`."""
        return _FAR

    # These serve the subclasses and the searches.

    def play_and_note(self, move: cython.int) -> cython.int:
        """Makes a move, and notes who made it, for the tree search."""
        self.movers[self.played_count] = self.mover()
        self.played_count += 1
        return self.play(move)

    def below(self, limit: cython.int) -> cython.int:
        """Draws a random number from 0 to below the limit."""
        self.seed = (self.seed * _GOLDEN + 1) & _WORD
        return (self.seed >> 32) * cython.cast(cython.ulonglong, limit) >> 32

    def digest(
        self, start: cython.int, stop: cython.int, key: cython.ulonglong
    ) -> cython.ulonglong:
        """Mixes a stretch of `data` into a hash."""
        at: cython.int
        for at in range(start, stop):
            key = ((key + self.data[at] + _GOLDEN) * _GOLDEN) & _WORD
            key ^= key >> 29
        return key

    def save(self, store: cython.int[::1], row: cython.int) -> cython.int:
        """Copies `data` into a row of an array."""
        length: cython.int = len(self.data)
        at: cython.int
        for at in range(length):
            store[row * length + at] = self.data[at]
        return 0

    def restore(self, store: cython.int[::1], row: cython.int) -> cython.int:
        """Copies `data` back from a row of an array."""
        length: cython.int = len(self.data)
        at: cython.int
        for at in range(length):
            self.data[at] = store[row * length + at]
        return 0
