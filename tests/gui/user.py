from PySide6.QtWidgets import QAbstractButton

from inkplay_gui.automation.user import User


class ReadingUser(User):
    """Finds a button by its English words, as a person does."""

    def __init__(self, window):
        super().__init__(window.services)

    def button(self, name):
        self.pause()
        for each in self.front().findChildren(QAbstractButton):
            texts = (each.text().replace("&", ""), each.accessibleName())
            if each.isVisible() and any(text.startswith(name) for text in texts):
                return each
        return super().button(name)
