"""A few words that float at the foot of the window, whatever the screen."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from inkplay_gui.theme.style import colours
from inkplay_gui.widgets.controls import announce

_FLASH_MS = 4000
_ABOVE_THE_FOOT = 64


class Notice(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._standing = ""
        self._flash = QTimer(self, singleShot=True, interval=_FLASH_MS)
        self._flash.timeout.connect(lambda: self._write(self._standing))
        window.installEventFilter(self)
        self.hide()

    def flash(self, text: str) -> None:
        self._write(text)
        self._flash.start()

    def stand(self, text: str) -> None:
        """Until further notice."""
        self._standing = text
        self._write(text)

    def _write(self, text: str) -> None:
        self.setStyleSheet(
            f"background: {colours().ink}; color: {colours().paper};"
            "border-radius: 10px; padding: 8px 16px;"
        )
        self.setText(text)
        self.setVisible(bool(text))
        self._float()
        if text:
            announce(self, text)

    def _float(self) -> None:
        room = self.window().size()
        self.resize(self.sizeHint().boundedTo(room))
        self.move(
            (room.width() - self.width()) // 2, room.height() - self.height() - _ABOVE_THE_FOOT
        )
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.isVisible():
            self._float()
        return False
