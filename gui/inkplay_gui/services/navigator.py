"""The one way from a screen to another."""

from PySide6.QtCore import QObject, Signal

HOME = "home"  # the route to the open page's own screen


class Navigator(QObject):
    """Asks the window for a screen or dialog by the name of its route."""

    requested = Signal(str, object)  # a route, and the keyword arguments for its screen

    def go(self, route: str, **arguments: object) -> None:
        """Shows the screen or dialog of a route, which is made with these arguments."""
        self.requested.emit(route, arguments)

    def home(self) -> None:
        """Goes to the open page: to its game if it has one, and else to the editor."""
        self.go(HOME)
