from inkplay_gui.screen import Screen


class ReviewScreen(Screen):
    """Placeholder."""
