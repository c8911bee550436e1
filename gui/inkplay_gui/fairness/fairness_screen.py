from inkplay_engine.record import Setup
from inkplay_gui.desk import Desk
from inkplay_gui.editor.sketch import Sketch
from inkplay_gui.screen import Screen


def can_judge(setup: Setup) -> bool:
    """Placeholder."""
    return False


class FairnessScreen(Screen):
    def __init__(self, desk: Desk, sketch: Sketch, setup: Setup) -> None:
        super().__init__(desk)
