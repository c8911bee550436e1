from pathlib import Path

from inkplay_engine.boards import templates
from inkplay_engine.text import Text
from inkplay_gui.game_base.description import GameDescription, ReadyMade
from inkplay_gui.i18n import tr

DESCRIPTION = GameDescription(
    name="fences",
    title=Text("Fences"),
    inventor="inkplay",
    icon=Path(__file__).with_name("icon.svg"),
    blurb=Text("Shut a square in."),
    invitation=Text("Draw a grid, then press Play."),
    summary=lambda game: tr("Ready for three"),
    ready_made=(ReadyMade(Text("Use a ready-made field"), lambda _, s: templates.grid(3, 3, s)),),
    view=f"{__package__}.view:FencesView",
    wording=f"{__package__}.wording:FencesWording",
)
