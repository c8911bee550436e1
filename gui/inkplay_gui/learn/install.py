from inkplay_gui.desk import Desk


def install_learning(desk: Desk) -> None:
    """Placeholder: handles "lessons", "puzzles" and "rules"."""
