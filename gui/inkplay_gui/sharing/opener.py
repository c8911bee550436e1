"""Finds the page, picture or message in a file or in copied data, and opens it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QImage

from inkplay_engine.decoding import MAX_BYTES, BrokenError, UnreadableError, read_start
from inkplay_engine.page import SUFFIX, Page
from inkplay_engine.photo.formats import SIGNATURE_BYTES, picture_format
from inkplay_engine.session import Session
from inkplay_engine.sharing import NoPageError, read_page_and_warning
from inkplay_engine.sharing.parts import Parts
from inkplay_engine.text import InkplayError, Text
from inkplay_gui.i18n import tr, translate
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.path_texts import path_of_url
from inkplay_gui.sharing.clipboard_forms import MIME_TYPES
from inkplay_gui.sharing.file_dialogs import PICTURE_SUFFIXES, choose_photos, choose_to_open
from inkplay_gui.sharing.inbox import take_messages
from inkplay_gui.sharing.paste_anywhere import holds_messages
from inkplay_gui.sharing.picture_jobs import PictureSource
from inkplay_gui.sharing.pictures import open_pictures, refusal
from inkplay_gui.sharing.recent_files import forget_file, remember_file
from inkplay_gui.sharing.svg_drawing import quick_png
from inkplay_gui.widgets.dialog import show_message

_MOST_PAGES = 20  # that are opened at once, each with its screen or its message


def _content_of(path: Path) -> bytes:
    """Reads a file. Of a photo, which is left to the worker, it reads only the start."""
    is_photo = path.is_file() and picture_format(read_start(path, SIGNATURE_BYTES)) not in (
        None,
        "PNG",
    )
    return read_start(path, SIGNATURE_BYTES if is_photo else MAX_BYTES + 1)


def _only_named_like_a_picture(path: Path, error: InkplayError) -> bool:
    """Tells a file that was meant as a photo from a page or an export that is damaged."""
    suffix = path.suffix[1:].lower()
    could_be_export = suffix in ("png", "svg") or isinstance(error, BrokenError)
    return suffix in PICTURE_SUFFIXES.split() and not could_be_export


def _is_between_people(page: Page) -> bool:
    """Tells whether a page's game is unfinished, so that its reader may take it for their turn."""
    if not (page.game and len(page.game.setup.people) > 1):
        return False
    return not Session(page.game, page.board).over


def _offered(mime: QMimeData) -> list[bytes]:
    """Lists the forms in which something was copied, with those that may hold a page first."""
    offered: list[bytes] = []
    for kind in filter(mime.hasFormat, MIME_TYPES):
        # Each further kind of picture would have the other program encode the same pixels again.
        if kind == "image/svg+xml" or not any(map(picture_format, offered)):
            offered.append(bytes(mime.data(kind).data()))
    if not any(offered) and mime.hasImage() and not (image := QImage(mime.imageData())).isNull():
        offered.append(quick_png(image))
    text = mime.text() or mime.html()
    return list(filter(None, [*offered, text.encode(errors="replace")]))


class Opener:
    """Opens what comes in as a new page of the sketchbook, and never writes to its file."""

    def __init__(self, services: Services) -> None:
        self._services, self._window, self._settings = services, services.window, services.settings
        self._parts = Parts()

    def ask_for_files(self) -> None:
        choose_to_open(self._window, self._settings, self.open_files)

    def ask_for_photos(self) -> None:
        choose_photos(self._window, self._settings, self.open_files)

    def wants(self, text: str) -> bool:
        """Tells whether a text is meant for inkplay itself, wherever the keyboard is."""
        return holds_messages(text) or self._parts.awaits(text.encode(errors="replace"))

    def open_files(self, paths: Sequence[Path]) -> None:
        """Opens the files that hold a page, and then has the other pictures traced."""
        pictures: list[PictureSource] = []
        for done, path in enumerate(paths):
            if done - len(pictures) == _MOST_PAGES:
                break
            try:
                if take_messages(self._services, data := _content_of(path)):
                    continue
                page, warning = read_page_and_warning(data)
            except NoPageError:
                pictures.append(PictureSource(path))
            except UnreadableError as error:
                forget_file(self._settings, path)
                show_message(self._window, translate(error.text))
            except InkplayError as error:
                if _only_named_like_a_picture(path, error):
                    pictures.append(PictureSource(path))  # to be refused as one, among the others
                else:
                    show_message(self._window, refusal(error, path.name))
            else:
                remember_file(self._settings, path)
                self._open_page(page, warning, copied=path.suffix.lower() != SUFFIX)
        open_pictures(self._services, pictures)

    def _open_page(self, page: Page, warning: Text | None, *, copied: bool = True) -> None:
        self._services.document.open(page)
        if warning:
            self._services.notice.flash(translate(warning))
        elif copied and _is_between_people(page):
            self._services.notice.flash(
                tr("This is only a copy. To play by chat, ask for an invitation.")
            )

    def _open_in_next_turn(self, page: Page, warning: Text | None) -> None:
        """Lets the event loop turn, since unpacking a line takes as long as making its screen."""
        timer = QTimer(self._window, singleShot=True)
        timer.timeout.connect(timer.deleteLater)
        timer.timeout.connect(partial(self._open_page, page, warning))
        timer.start(0)

    def prepare(self, mime: QMimeData | None) -> Callable[[], None]:
        """Gives a function that opens this data, even after Qt has let the data go."""
        mime = mime or QMimeData()
        if paths := [path_of_url(url) for url in mime.urls() if url.isLocalFile()]:
            return partial(self.open_files, paths)
        return partial(self.open_data, _offered(mime))

    def open_data(self, offered: list[bytes]) -> None:
        """Opens the first page among these, or else the first picture, or says what is wrong."""
        if len(offered) == 1 and not picture_format(offered[0]):
            try:
                offered = [self._parts.completed(offered[0])]
            except InkplayError as error:
                show_message(self._window, translate(error.text))
                return
        pictures, reasons = [], []
        for data in offered:
            if take_messages(self._services, data):
                return
            try:
                page, warning = read_page_and_warning(data)
            except NoPageError:
                pictures.append(PictureSource(data))
            except InkplayError as error:
                reasons.append(refusal(error))
            else:
                self._open_in_next_turn(page, warning)
                return
        if pictures:
            open_pictures(self._services, pictures[:1])
        else:
            reasons.append(tr("There is no copied board, game, picture or message to paste."))
            show_message(self._window, reasons[0])
