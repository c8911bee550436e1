from inkplay_gui.desk import Desk


def install_study(desk: Desk) -> None:
    """Placeholder: handles "lab" and "progress", and rates finished games."""
