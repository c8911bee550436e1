"""The lab's part of the self-test."""

from inkplay_gui.automation.camera import Camera, expect_drawn
from inkplay_gui.automation.user import User
from inkplay_gui.games.magical_squares.lab.screen import LabScreen
from inkplay_gui.theme.style import colours


def tour(user: User, camera: Camera) -> None:
    """Opens three of the experiments, and checks that their plots are drawn."""
    user.services.commands["lab"].trigger()
    screen = user.on(LabScreen)
    purple, green = colours().crayons[:2]
    inks = {0: (purple, green), 3: (purple,), 2: (colours().players[0], green)}
    for question, expected in inks.items():
        user.click_tab(question)
        expect_drawn(user, screen.experiment.plot, expected)
    camera.take("lab")
