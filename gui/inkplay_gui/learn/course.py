"""What is taught of a game. Its texts are translated where they are shown."""

from dataclasses import dataclass
from typing import NamedTuple


class Rule(NamedTuple):
    text: str


@dataclass(frozen=True)
class Course:
    game: str
    rules: tuple[Rule, ...]  # the inventor's
    rulings: tuple[str, ...]  # ours, where the inventor is silent
    extras: tuple[str, ...]  # not needed to play on paper
