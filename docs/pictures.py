"""Makes the manual's pictures from the real window: python docs/pictures.py

It needs the `pictures` extra.
"""

import io
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import QBuffer, Qt, QTimer
from PySide6.QtTest import QTest

from inkplay_engine.boards import templates
from inkplay_gui.automation.user import User
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.application import Application
from inkplay_gui.shell.selftest.moves import play_turns
from inkplay_gui.shell.selftest.playing import start_ready_made
from inkplay_gui.shell.window import Window

HERE = Path(__file__).parent
SIZE = (900, 600)
FRAME_MS = 80
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def snapshot(user: User) -> Image.Image:
    buffer = QBuffer()
    user.window.grab().save(buffer, "BMP")
    return Image.open(io.BytesIO(buffer.data().data())).convert("RGB")


def draw_bunch(user: User) -> None:
    strokes = templates.bunch(17, 3).strokes
    xs, ys = zip(*(point for stroke in strokes for point in stroke.points), strict=True)
    middle, scale = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), 400 / (max(ys) - min(ys))
    handle = user.window.windowHandle()
    for stroke in strokes:
        pixels = [
            user.pixel(((x - middle[0]) * scale, (y - middle[1]) * scale)) for x, y in stroke.points
        ]
        QTest.mousePress(handle, LEFT, PLAIN, pixels[0])
        for pixel in pixels:
            QTest.mouseMove(handle, pixel)
            user.pause(min(12, 240 // len(pixels)))
        QTest.mouseRelease(handle, LEFT, PLAIN, pixels[-1])


def film(user: User) -> None:
    frames: list[Image.Image] = []
    camera = QTimer(interval=FRAME_MS)
    camera.timeout.connect(lambda: frames.append(snapshot(user)))
    camera.start()
    user.pause(900)
    draw_bunch(user)
    user.pause(1200)
    user.click(user.on(EditorScreen).play)
    while not user.on(PlayScreen).rematch.isVisible():
        user.pause(650)
        play_turns(user, 5, 1)
    user.pause(3500)
    camera.stop()
    # One palette for all frames, so that only what moves is stored again.
    both = Image.new("RGB", (SIZE[0], 2 * SIZE[1]))
    both.paste(frames[len(frames) // 3])
    both.paste(frames[-1], (0, SIZE[1]))
    palette = both.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(HERE / "playing.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def other_games(user: User) -> None:
    games = list(DESCRIPTIONS)[1:]
    width, height = SIZE[0] * 2 // 3, SIZE[1] * 2 // 3
    strip = Image.new("RGB", (len(games) * (width + 8) - 8, height), "white")
    for place, game in enumerate(games):
        start_ready_made(user, game)
        play_turns(user, 4)
        user.pause(3000)
        picture = snapshot(user).resize((width, height), Image.Resampling.LANCZOS)
        strip.paste(picture, (place * (width + 8), 0))
    strip.save(HERE / "games.jpg", quality=88)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = Application([])
    with TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.services.sounds.enabled = False
        window.resize(*SIZE)
        window.show()
        film(User(window.services))
        other_games(User(window.services))
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
