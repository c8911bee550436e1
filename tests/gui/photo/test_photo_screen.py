import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton
from shapely import LinearRing, Polygon

from inkplay_engine.boards import templates
from inkplay_engine.page import Page
from inkplay_engine.photo.exports import EXPORT_PAPER
from inkplay_engine.photo.tracing import WHOLE_PICTURE, Adjustment
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.photo.batch_screen import PhotosScreen
from inkplay_gui.screens.photo.corners import moved
from inkplay_gui.screens.photo.screen import PhotoScreen
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.sharing.export_picture import ExportPicture
from inkplay_gui.sharing.picture_jobs import PictureSource
from inkplay_gui.shell.selftest.tracing import await_tracing
from inkplay_gui.theme.style import LIGHT
from tests.engine.photo.files import encoded, on_a_desk, on_paper
from tests.gui.files.steps import choose_file, dismiss, kept, line

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
GRID = templates.grid(3, 4, 0)


@pytest.fixture
def saved(tmp_path):
    def save(picture, name="IMG_0042.JPG", **options):
        (path := tmp_path / name).write_bytes(encoded(picture, "JPEG", quality=90, **options))
        return path

    return save


def traced(user, path):
    user.window.importer.open_file(path)
    return await_tracing(user)


def shape_of(page):
    return page.board.grid and (page.board.grid.rows, page.board.grid.columns)


def pull(user, handle, to):
    top, start = user.window.windowHandle(), handle.mapTo(user.window, handle.rect().center())
    QTest.mousePress(top, LEFT, PLAIN, start)
    QTest.mouseMove(top, start + to / 2)
    QTest.mouseMove(top, start + to)
    QTest.mouseRelease(top, LEFT, PLAIN, start + to)


def drop(user, paths):
    mime = QMimeData()
    mime.setUrls(list(map(QUrl.fromLocalFile, paths)))
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(300, 300), Qt.DropAction.CopyAction, mime, LEFT, PLAIN)
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.pause()


def test_a_photo_becomes_a_game_and_only_its_strokes_are_kept(user, saved):
    path = saved(on_a_desk(templates.bunch(13, 1)), comment=b"taken at home")
    user.click("From a photo")
    choose_file(user, path)
    user.wait(lambda: user.is_on(PhotoScreen))
    user.press("Return")  # which waits for the tracing
    user.wait(lambda: user.is_on(EditorScreen))
    (page,) = kept(user)
    assert (page.board.size, page.title) == (13, "")
    user.wait(lambda: not user.services.tracer.process.is_alive(), "the photo to be let go")
    user.click("Play")
    user.wait(lambda: user.is_on(PlayScreen))
    user.window.close()
    stored = b"".join(
        file.read_bytes() for file in user.services.folder.rglob("*") if file.is_file()
    )
    assert not any(trace in stored for trace in (b"JFIF", b"taken at home", b"IMG_0042"))


def test_the_result_follows_each_control_and_outlasts_a_new_theme(user, saved):
    title = "Zoë &amp;" if sys.platform == "win32" else "Zoë <b>"  # Windows allows no < in a name
    screen = traced(user, saved(on_paper(GRID), f"{title}.jpg"))
    assert shape_of(screen.page) == (3, 4) and "3×4" in user.sentence
    place = screen.slider.pos()
    user.click("Turn right")
    assert shape_of(await_tracing(user).page) == (4, 3) and screen.slider.pos() == place
    height = screen.picker.handles[1].y() - screen.picker.handles[0].y()
    # On its side, the corners that were on the right are at the foot.
    for handle in screen.picker.handles[1:3]:
        pull(user, handle, QPoint(0, -int(0.41 * height)))
    rows, columns = shape_of(await_tracing(user).page)
    assert rows < 4 and columns == 3
    assert [x for x, _ in screen.adjustment.corners] == pytest.approx([0, 0.59, 0.59, 0], abs=0.03)
    before = screen.adjustment.corners
    user.press("Up")
    assert screen.adjustment.corners[2][0] < before[2][0]
    user.choose("theme-dark")
    assert await_tracing(user).adjustment == screen.adjustment and user.window.current is not screen
    user.click("Start again")
    assert await_tracing(user).adjustment == Adjustment()
    user.click("Use this drawing")
    page = user.services.document.page
    assert (shape_of(page), page.title) == ((3, 4), title)


def test_the_slider_decides_whether_faint_lines_are_traced(user, saved):
    both = on_paper(templates.pyramid(3, 0), size=(1000, 480)).crop((180, 0, 820, 480))
    picture = Image.new("RGB", (1280, 480))
    picture.paste(both)
    picture.paste(on_paper(GRID, ink=(222, 220, 214)), (640, 0))
    screen = traced(user, saved(picture))
    screen.slider.setFocus()
    reach = []
    for key in ("Home", "End"):
        user.press(key)
        strokes = await_tracing(user).page.drawing.strokes
        right = max(x for stroke in strokes for x, _ in stroke.points)
        reach.append(right / screen.preview.bounds().width())
    assert reach[0] < 0.5 < reach[1]


def test_a_click_or_a_button_picks_another_board(user, saved):
    screen = traced(user, saved(on_paper(GRID, templates.grid(3, 3, 1), size=(1000, 480))))
    assert shape_of(screen.page) == (3, 4) and "orange" in user.sentence
    box = screen.preview.bounds()
    user.tap((0.75 * box.width(), 0.5 * box.height()))
    assert shape_of(await_tracing(user).page) == (3, 3)
    for turn in ("Turn right", "Turn right", "Turn left", "Turn left", "Turn left"):
        user.click(turn)
        assert shape_of(await_tracing(user).page) == (3, 3)
    user.click("Use another board")
    assert shape_of(await_tracing(user).page) == (4, 3)


def test_undo_takes_back_one_adjustment_at_a_time(user, saved):
    screen = traced(user, saved(on_paper(GRID)))
    user.click("Turn right")
    await_tracing(user).slider.setFocus()
    user.press("End")
    await_tracing(user)
    for expected in (Adjustment(quarter_turns=1), Adjustment()):
        user.press("Ctrl+Z")
        assert await_tracing(user).adjustment == expected
    assert screen.slider.value() < screen.slider.maximum()
    assert not user.services.commands["undo"].isEnabled()


@pytest.mark.parametrize(
    ("drawing", "game"),
    [
        (templates.pyramid(6, 0), "black-hole"),
        (templates.grid(3, 3, 0), "magical-squares"),
        (templates.grid(5, 5, 0), "detour"),
        (GRID, "grapes"),
    ],
)
def test_accepting_chooses_the_boards_own_game_and_a_double_click_starts_none(
    user, saved, drawing, game
):
    use = traced(user, saved(on_paper(drawing))).use
    spot = use.mapTo(user.window, use.rect().center() + QPoint(use.width() // 4, 0))
    QTest.mouseDClick(user.window.windowHandle(), LEFT, PLAIN, spot)
    user.pause()
    editor = user.on(EditorScreen)
    assert user.window.childAt(spot) is editor.play and editor.setup.games[game].isChecked()


def test_a_picture_without_a_board_gets_a_tip_and_can_be_kept_if_it_has_lines(user, saved):
    screen = traced(user, saved(on_paper()))
    assert "No lines" in user.sentence and not screen.use.isEnabled()
    user.press("Escape")
    traced(user, saved(on_paper(templates.grid(1, 1, 0))))
    assert "No board was found. Drag the corners" in user.sentence
    user.click("Finish it by hand")
    assert user.on(EditorScreen).sketch.drawing.strokes


def test_a_refusal_or_going_back_leaves_everything_as_it_was(user, saved):
    line(user)
    editor, drawing = user.on(EditorScreen), user.services.document.page.drawing
    good, bad = saved(on_paper(GRID)), saved(on_paper(GRID), "half.jpg")
    bad.write_bytes(bad.read_bytes()[:5000])
    user.window.importer.open_file(bad)
    assert "“half.jpg” was not opened" in (said := dismiss(user)) and "cut off" in said
    assert user.window.current is editor
    user.window.importer.open_file(good)
    user.wait(lambda: user.is_on(PhotoScreen))
    user.window.importer.open_file(bad)  # which interrupts the tracing
    dismiss(user)
    assert shape_of(await_tracing(user).page) == (3, 4)
    user.press("Escape")
    assert [page.drawing for page in kept(user)] == [drawing]
    user.press("Ctrl+Z")
    assert user.services.document.page.blank


def test_a_pasted_export_that_lost_its_page_is_traced_and_called_that(user, saved):
    def is_called_an_export():
        return any(
            "its game got lost" in each.text() for each in user.window.current.findChildren(QLabel)
        )

    assert QColor(*EXPORT_PAPER) == QColor(LIGHT.paper)
    page = Page(title="Six", drawing=templates.pyramid(3, 0))
    path = saved(on_paper(GRID))
    ExportPicture(page).image().scaledToWidth(800).save(str(chat := path.with_name("chat.jpg")))
    QApplication.clipboard().setImage(QImage(chat))
    user.press("Ctrl+V")
    assert await_tracing(user).page.board.size == 6 and is_called_an_export()
    QApplication.clipboard().clear()
    user.press("Escape")
    traced(user, path)
    assert not is_called_an_export()


@pytest.mark.parametrize(("name", "content"), [("a.gif", b"GIF89a"), ("a.JPG", b"Only words.")])
def test_several_pictures_become_pages_and_each_can_be_adjusted(
    user, saved, tmp_path, name, content
):
    line(user)
    (bad := tmp_path / name).write_bytes(content)
    drop(
        user,
        [saved(on_paper(GRID), "Ann.jpg"), bad, saved(on_paper(templates.pyramid(3, 0)), "Bo.jpg")],
    )
    screen = user.on(PhotosScreen)
    done = screen.findChild(QPushButton, "done")
    assert not done.isEnabled()
    user.click("Stop")
    assert done.isEnabled() and not user.services.tracer.busy and len(screen.outcomes) < 3
    assert "not traced yet" in screen.gallery.item(2).text()
    user.click("Go on")
    user.wait(lambda: "6 shapes" in screen.gallery.item(2).text())
    assert "2 drawings" in screen.sentence.text() and "found in 1 picture" in screen.sentence.text()
    assert "could not be read" in screen.gallery.item(1).text()
    user.click(
        screen.gallery.viewport(), screen.gallery.visualItemRect(screen.gallery.item(0)).center()
    )
    await_tracing(user)
    user.click("Turn left")
    user.click("Use this drawing")
    user.wait(lambda: user.is_on(PhotosScreen))
    pages = kept(user)
    assert sorted(page.title for page in pages) == ["", "Ann", "Bo"]
    assert [shape_of(page) for page in pages if page.title == "Ann"] == [(4, 3)]


def test_the_gallery_comes_back_where_it_was_left(user, saved):
    source = PictureSource(saved(on_paper()))
    sources = [*(PictureSource(b"") for _ in range(40)), source]
    user.services.navigator.go("photos", sources=sources, outcomes=dict.fromkeys(sources, Page()))
    user.press("End")
    user.press("Return")
    user.wait(lambda: user.is_on(PhotoScreen))
    user.press("Escape")
    gallery = user.on(PhotosScreen).gallery
    assert gallery.viewport().rect().contains(gallery.visualItemRect(gallery.item(40)).center())


_coordinates = st.floats(-0.5, 1.5)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 3), st.tuples(_coordinates, _coordinates)), max_size=12))
def test_no_dragging_folds_the_sheet_or_takes_it_off_the_picture(pulls):
    corners = WHOLE_PICTURE
    for number, goal in pulls:
        corners = moved(corners, number, goal)
    sheet = Polygon(corners)
    assert LinearRing(corners).is_ccw and sheet.area == pytest.approx(sheet.convex_hull.area)
    assert sheet.area > 0.001 and Polygon(WHOLE_PICTURE).covers(sheet)


def test_neither_the_start_nor_the_photo_screen_loads_a_decoder_or_the_tracer():
    code = (
        "import sys, inkplay_gui.shell.window, inkplay_gui.screens.photo.screen\n"
        "sys.exit(bool({'PIL', 'pi_heif', 'inkplay_engine.photo.tracer'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
