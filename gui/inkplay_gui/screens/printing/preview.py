"""Shows a handout as it will be printed."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from inkplay_gui.i18n import tr
from inkplay_gui.screens.printing.handout import Handout
from inkplay_gui.theme.style import colours
from inkplay_gui.theme.text_size import sized


class Preview(QWidget):
    """Paints the sheet as large as fits, or says that its board is still being drawn."""

    def __init__(self) -> None:
        super().__init__()
        self._handout: Handout | None = None
        self._image = QImage()
        self.setAccessibleName(tr("A picture of the page"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_handout(self, handout: Handout | None) -> None:
        self._handout, self._image = handout, QImage()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(sized(340), sized(440))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() / 3

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self._handout:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, tr("Drawing a board…"))
                return
            paper = self._handout.layout.fullRectPoints().size()
            box = QRectF(QPointF(), paper.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
            box.translate((self.width() - box.width()) // 2, (self.height() - box.height()) // 2)
            if self._image.height() != (height := round(box.height() * self.devicePixelRatioF())):
                self._image = self._handout.preview(height)
            painter.drawImage(box, self._image)
            painter.setPen(QColor(colours().edge))
            painter.drawRect(box.adjusted(0, 0, -1, -1))
