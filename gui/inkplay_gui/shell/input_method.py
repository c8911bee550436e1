"""Lets people who type through Fcitx do so here, although PySide has no plugin for it."""

from collections.abc import Mapping
from pathlib import Path

_FCITX = ("fcitx", "fcitx5")


def input_method_variables(environment: Mapping[str, str], plugins: Path) -> dict[str, str]:
    """Gives the variables that make Qt reach Fcitx through its IBus portal, if that is needed.

    `plugins` is Qt's folder of plugins, in which a distribution's own Qt may have Fcitx's.
    """
    # Qt reads the list before the single name, and never the variable of X11's own protocol.
    listed = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE", "")
    if not listed and "WAYLAND_DISPLAY" not in environment:
        listed = environment.get("XMODIFIERS", "").removeprefix("@im=")
    names = listed.split(";")
    if set(names).isdisjoint(_FCITX) or any(plugins.glob("platforminputcontexts/*fcitx*")):
        return {}
    usable = ("ibus" if name in _FCITX else name for name in names)
    return {"QT_IM_MODULES": ";".join(usable), "IBUS_USE_PORTAL": "1"}
