"""The list of games. Nothing outside this package names one."""

from pkgutil import resolve_name

from inkplay_gui.game_base.description import GameDescription

# The order is that of the editor's list, and the first is the game that a newcomer gets.
_BUILT_IN = (
    "grapes",
    "black_hole",
    "magical_squares",
    "detour",
    "dots_and_boxes",
    "collector",
    "imparium",
    "sequencium",
)

DESCRIPTIONS: dict[str, GameDescription] = {}


def register(description: GameDescription) -> None:
    """Offers a game in every window that is made afterwards. The engine must know it too."""
    DESCRIPTIONS[description.name] = description


for _folder in _BUILT_IN:
    register(resolve_name(f"{__name__}.{_folder}.description:DESCRIPTION"))
