"""What the window shows of the open page, as each release's `shown.json` has it."""

from inkplay_engine.game import Over
from inkplay_gui.screens.play.screen import PlayScreen


def shown(user):
    page = user.services.document.page
    facts = {
        "title": page.title,
        "strokes": len(page.drawing.strokes),
        "points": sum(len(stroke.points) for stroke in page.drawing.strokes),
        "corrections": [correction.kind for correction in page.drawing.corrections],
        "cells": page.board.size,
        "borders": len(page.board.borders()),
    }
    if not page.game:
        return facts
    session = user.on(PlayScreen).session
    over = isinstance(session.status, Over)
    return facts | {
        "game": session.setup.game,
        "line": ", ".join(session.record().line()),
        "moves": len(session.record().moves),
        "over": over,
        "player": session.status.winner if over else session.status.player,
    }
