"""Sentences for people, kept as templates so that the window can translate them."""


class Text:
    """A `str.format` template and its values.

    The fields `winner`, `loser` and `opponent` are left for whoever knows the players' names.
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        roles = {"winner": "the winner", "loser": "the loser", "opponent": "the opponent"}
        return self.template.format_map(roles | self.values)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


class InkplayError(ValueError):
    """A refusal, in one sentence that names its cause."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.text = Text(template, **values)

    def __str__(self) -> str:
        return str(self.text)

    def in_move(self, number: int, move: str) -> "InkplayError":
        return InkplayError(
            "Move {number}, {move}, is illegal: {reason}",
            number=number,
            move=quoted(move),
            reason=self.text,
        )


def quoted(text: str, longest: int = 40) -> str:
    """Someone's input, made fit to stand inside a one-line message."""
    return repr(text if len(text) <= longest else text[:longest] + "…")
