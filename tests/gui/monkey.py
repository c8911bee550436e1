"""Random use of the real window. For a long run: python -m tests.gui.monkey EVENTS SEED"""

import sys
from collections import Counter, deque
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QKeyEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from inkplay_engine.by_message.session import Step
from inkplay_engine.by_message.sorting import messages_in
from inkplay_engine.game import Over
from inkplay_engine.games import GAMES
from inkplay_engine.record import Seat, Setup
from inkplay_gui.game_base.setups import remember_setup
from inkplay_gui.i18n import tr
from inkplay_gui.screen import PaperScreen
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.play.by_message import ByMessageScreen
from inkplay_gui.screens.play.resigning import ResignDialog
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.screens.players.form import Form
from inkplay_gui.shell.application import Application
from inkplay_gui.shell.window import Window
from inkplay_gui.table.game_screen import GameScreen
from tests.engine.by_message.sides import FRIEND, Side
from tests.gui.pages import game_page, sheet
from tests.gui.user import ReadingUser, empty_the_clipboard

KEYS = (
    "Up Down Left Right Space Return Escape Tab Shift+Tab Backspace Del Home End PgUp PgDown "
    "1 2 3 4 P C E S F M T Ctrl+Z Ctrl+Y Ctrl+A Ctrl+Return Alt+G Alt+V"
)
TEXTS = ("7", "2", "3", "-4", "1/3", "1 million", "1/0", "9" * 30, "<b>&", "../x", "😀", "")
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@contextmanager
def menus_closing():
    """A button's or a number box's menu runs its own event loop, and a click ends only with it."""
    closing = QTimer(interval=50)
    closing.timeout.connect(lambda: (menu := QApplication.activePopupWidget()) and menu.close())
    closing.start()
    yield
    closing.stop()


class Monkey:
    def __init__(self, user, seed):
        self.user, self.window, self.rng = user, user.window, Random(seed)
        self.window.services.commands.handle({"quit": lambda: None})  # it would end the run
        menus = self.window.services.commands.menus.values()
        self.commands = [c.name for menu in menus for c in menu if c and not c.submenu]
        self.screens = Counter()
        self.seatings = Counter()  # of each game and number of players
        self.lately = deque(maxlen=15)
        self.friend = Side(self.window.services.folder.with_name("friend"))
        self.answers = Counter()  # the friend's, by why they changed nothing

    def run(self, events):
        """Each event is a whole click, stroke, key or menu action."""
        habits = {
            self.click: 18,
            self.control: 16,
            self.stroke: 10,
            self.key: 22,
            self.command: 7,
            self.cell: 24,
            self.write: 3,
            self.resize: 0.3,
            self.think: 1,
            self.change_language: 0.3,
            self.sit_down: 2,
            self.play_to_the_end: 0.5,
            self.write_to_friend: 4,
        }
        for _ in range(events):
            (habit,) = self.rng.choices(list(habits), list(habits.values()))
            self.screens[type(self.window.current).__name__] += 1
            self.lately.append((type(self.window.current).__name__, habit.__name__))
            habit()
            self.user.pause()
            # These reach outside the test's own folder.
            if isinstance(front := self.user.front(), QFileDialog | QPrintDialog):
                front.reject()
            self.expect_a_way_on()
        self.go_home()

    def expect_a_way_on(self):
        screen = self.window.current
        assert screen.isVisible()
        assert self.window.services.commands["new"].isEnabled()
        if isinstance(screen, PaperScreen):
            sums = isinstance(screen, PlayScreen) and screen.adding_up.screen
            assert (sums or screen).sentence.text()
        if isinstance(screen, PlayScreen):
            screen.computer.pause_ms = min(screen.computer.pause_ms, 40)
            assert (
                screen.view.can_move
                or screen.cover.isVisible()
                or screen.computer.thinking
                or screen.watching.paused
                or screen.adding_up.screen
                or (isinstance(screen, ByMessageScreen) and self.expects_post(screen))
                or isinstance(self.user.front(), ResignDialog)  # the computer waits for the answer
                or (isinstance(screen.session.status, Over) and screen.rematch.isVisible())
            ), self.lately

    def expects_post(self, screen):
        card = screen.card
        return screen.session.catching_up or any(
            button.isVisible() for button in card.findChildren(QAbstractButton)
        )

    def go_home(self):
        for _ in range(6):
            if isinstance(self.user.front().parentWidget(), Form):  # which asks before it closes
                self.user.click(tr("Throw it away"))
            elif self.user.front() is not self.window:
                self.user.press("Escape")
        self.user.press("Ctrl+N")
        self.user.on(EditorScreen)

    def spot(self, widget):
        return QPoint(self.rng.randrange(widget.width()), self.rng.randrange(widget.height()))

    def visible(self, *kinds):
        found = self.user.front().findChildren(QWidget)
        return [
            w for w in found if isinstance(w, kinds) and w.isVisible() and w.width() * w.height()
        ]

    def click(self):
        front = self.user.front()
        click = self.rng.choice([QTest.mouseClick] * 4 + [QTest.mouseDClick])
        button = self.rng.choice([LEFT] * 6 + [Qt.MouseButton.RightButton])
        with menus_closing():
            click(front.windowHandle(), button, PLAIN, self.spot(front))

    def control(self):
        if controls := self.visible(QAbstractButton, QComboBox, QAbstractItemView, QTabBar):
            control = self.rng.choice(controls)
            self.hit(control, self.spot(control))

    def hit(self, widget, at):
        """At once, since a widget may be gone after the next turn of the event loop."""
        top = widget.window()
        with menus_closing():
            QTest.mouseClick(top.windowHandle(), LEFT, PLAIN, widget.mapTo(top, at))

    def stroke(self):
        screen = self.window.current
        if isinstance(screen, PaperScreen) and self.user.front() is self.window:
            canvas = screen.canvas
            points = [canvas.on_paper(self.spot(canvas).toPointF()) for _ in range(3)]
            if self.rng.random() < 0.5:
                self.user.circle(points[0], self.rng.uniform(20, 70) / canvas.zoom)
            else:
                self.user.drag(points)

    def key(self):
        self.user.press(self.rng.choice(KEYS.split()))

    def command(self):
        name = self.rng.choice(self.commands)
        if self.user.front() is self.window:
            self.lately.append(name)
            self.window.services.commands[name].trigger()

    def cell(self):
        """Aimed, so that games get somewhere."""
        screen = self.window.current
        if isinstance(screen, GameScreen) and self.user.front() is self.window:
            cells = screen.view.cells
            playable = getattr(screen.input, "options", list)()
            cell = self.rng.choice([each.spot(cells) for each in playable] or cells.cells)
            x, y = cell.centre
            flick = self.rng.choice([(1, 0), (0, 1), (-1, 0), (0, -1), (0, 0)])
            self.user.drag(
                [(x, y), (x + flick[0] * cell.radius * 0.8, y + flick[1] * cell.radius * 0.8)]
            )

    def write(self):
        """Types into each field. Like real keys, the letters go wherever the focus then is."""
        for field in self.visible(QLineEdit):
            if isValid(field) and field.isVisible():
                self.hit(field, field.rect().center())
                self.user.press("Ctrl+A", "Backspace")
                for letter in self.rng.choice(TEXTS[: self.rng.choice([3, 3, 99])]):
                    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                        top = self.user.front().windowHandle()
                        QApplication.sendEvent(top, QKeyEvent(kind, 0, PLAIN, letter))

    def resize(self):
        self.window.resize(self.rng.randint(800, 1300), self.rng.randint(600, 900))

    def change_language(self):
        if self.user.front() is self.window:
            menu = self.window.services.commands.submenus["language"]
            menu.aboutToShow.emit()
            self.rng.choice([each for each in menu.actions() if each.text()]).trigger()

    def think(self):
        self.user.pause(60)

    def play_to_the_end(self):
        """Opens the way to the sums, the ending and the crayons."""
        screen = self.window.current
        if type(screen) is PlayScreen and self.user.front() is self.window:
            for _ in range(200):
                session = screen.session
                if session.covered:
                    session.uncover()
                if session.over:
                    break
                request = session.computer_request()
                view = request.view if request else session.snapshot().view
                move = session.game.write(self.rng.choice(session.game.candidates(view, self.rng)))
                (session.receive if request else session.play)(move)
            screen.advance()
            self.window.services.commands[self.rng.choice(["colour-in", "fit"])].trigger()

    def write_to_friend(self):
        """The friend answers whatever message is copied, which may be an old one."""
        clipboard, friend = QApplication.clipboard(), self.friend
        if self.user.front() is self.window:
            self.window.services.commands["copy-message"].trigger()
        self.await_the_disk()
        if messages_in(clipboard.text().encode(errors="replace")):
            self.answers[refusal := friend.paste(clipboard.text())] += 1
            if not refusal:
                while friend.session.step is Step.MOVE:
                    friend.play_at_random(self.rng)
                clipboard.setText(friend.send())
            self.user.press("Ctrl+V")
            self.await_the_disk()
            if self.rng.random() < 0.7:
                clipboard.clear()

    def await_the_disk(self):
        """Messages are written and delivered on the thread that saves."""
        autosave = self.window.services.autosave
        autosave.save()
        self.user.wait(lambda: not autosave.busy)

    def open_game(self, game, players):
        seats = tuple(Seat(level=self.rng.choice([None, None, 1, 3])) for _ in range(players))
        if self.rng.random() < 0.25:
            seats = tuple(self.rng.sample([Seat(), FRIEND, *seats[2:]], players))
        self.seatings[game, players] += 1
        remember_setup(self.window.services.settings, Setup(game, seats=seats))
        self.window.services.document.open(game_page(game, seats=seats, on=sheet(game, players)))

    def sit_down(self):
        if self.user.front() is self.window:
            game = self.rng.choice(list(GAMES))
            self.open_game(game, self.rng.choice(GAMES[game].player_counts))
            # Some screens lie too far in for chance alone to find them often.
            way = self.rng.choice(
                ["", "", "add-up", "drawing", "drawing fairness", "resign review", "analysis"]
            )
            for name in way.split():
                self.window.services.commands[name].trigger()
                self.user.pause()  # in which a late message about a paste may come to the front
                if isinstance(question := self.user.front(), ResignDialog):
                    self.user.click(question.findChild(QAbstractButton, "resign"))


def main(events, seed):
    application, faults = Application([]), []

    def warn(kind, context, message):
        if not message.startswith(("This plugin does not", "Mouse event at")):
            print(message, file=sys.stderr)

    def note(*fault):
        faults.append(fault[0])
        sys.__excepthook__(*fault)
        print(list(monkey.lately), file=sys.stderr)

    with TemporaryDirectory() as folder:
        window = Window(Path(folder) / "data")
        window.services.sounds.enabled = False
        window.show()
        monkey = Monkey(ReadingUser(window), seed)
        sys.excepthook = note
        qInstallMessageHandler(warn)
        try:
            for done in range(0, events, 1000):
                try:
                    monkey.run(min(1000, events - done))
                except Exception:  # one run should find them all
                    note(*sys.exc_info())
                print(f"{monkey.screens.total():,} events, {len(faults)} faults", flush=True)
        finally:
            window.close()
            empty_the_clipboard()
    application.quit()
    print(dict(monkey.screens), dict(monkey.seatings), dict(monkey.answers), sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
