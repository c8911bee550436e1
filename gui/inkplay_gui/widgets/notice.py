"""Shows a few words at the foot of the window, over whichever screen is there."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from inkplay_gui.theme.style import colours
from inkplay_gui.widgets.controls import announce

_FLASH_MS = 4000
_ABOVE_THE_FOOT = 64


class Notice(QLabel):
    """A notice shows a passing text for a few seconds, and otherwise a lasting one, if any."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._lasting = ""
        self._flash = QTimer(self, singleShot=True, interval=_FLASH_MS)
        self._flash.timeout.connect(self.end_flash)
        window.installEventFilter(self)
        self.hide()

    def flash(self, text: str) -> None:
        """Shows a text for a few seconds."""
        self._write(text)
        self._flash.start()

    def end_flash(self) -> None:
        """Takes a passing text away before its time."""
        self._flash.stop()
        self._write(self._lasting)

    def keep_showing(self, text: str) -> None:
        """Shows a text until this is called again. An empty one hides the notice."""
        self._lasting = text
        self._write(text)

    def _write(self, text: str) -> None:
        self.setStyleSheet(
            f"background: {colours().ink}; color: {colours().paper};"
            "border-radius: 10px; padding: 8px 16px;"
        )
        self.setText(text)
        self.setVisible(bool(text))
        self._position()
        if text:
            announce(self, text)

    def _position(self) -> None:
        room = self.window().size()
        self.resize(self.sizeHint().boundedTo(room))
        self.move(
            (room.width() - self.width()) // 2, room.height() - self.height() - _ABOVE_THE_FOOT
        )
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.isVisible():
            self._position()
        return False
