"""Art, fonts, sample boards and opening books, read with `importlib.resources`. Private."""

__all__: list[str] = []
