"""Puzzles: how long they take to make, and how often weaker players solve each grade."""

import time
from argparse import ArgumentParser
from random import Random
from statistics import mean, median

from inkplay_engine.clock import Clock
from inkplay_engine.games import new_game
from inkplay_engine.puzzles.catalogue import games_with_puzzles
from inkplay_engine.puzzles.generator import Difficulty
from inkplay_engine.puzzles.making import PuzzleRequest, answer, make
from inkplay_engine.search.loading import searcher_for

LEVELS = (1, 2, 3)
ATTEMPTS = 4


def solved(puzzle, level):
    """The share of its attempts in which a level of the computer makes a winning move."""
    game = new_game(puzzle.game, puzzle.page.board)
    searcher, state = searcher_for(game), game.after(puzzle.moves)
    moves = [game.write(searcher.choose(state, level, Clock(), Random(n))) for n in range(ATTEMPTS)]
    right = {move: answer(puzzle, (move,), Clock()).fault is None for move in set(moves)}
    return mean(right[move] for move in moves)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=50, help="of each game and grade")
    parser.add_argument("--only-times", action="store_true")
    parser.add_argument("--game", action="append", choices=games_with_puzzles(), help="else all")
    args = parser.parse_args()
    for game in args.game or games_with_puzzles():
        for grade in Difficulty:
            puzzles, seconds = [], []
            for number in range(1, args.puzzles + 1):
                start = time.process_time()
                *_, puzzle = make(PuzzleRequest(game, grade, number), Clock())
                seconds.append(time.process_time() - start)
                assert puzzle.grade == grade
                puzzles.append(puzzle)
            levels = () if args.only_times else LEVELS
            rates = (f"level {n} {mean(solved(p, n) for p in puzzles):.0%}" for n in levels)
            times = f"median {median(seconds):.2f} s, most {max(seconds):.2f} s"
            print(game, grade.name.lower(), times, *rates, sep="\t", flush=True)


if __name__ == "__main__":
    main()
