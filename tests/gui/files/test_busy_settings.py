"""Windows will not open a file in the moment in which another thread replaces it."""

from pathlib import Path

from inkplay_gui.services.settings import Settings


def test_settings_hold_while_their_file_cannot_be_opened(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "settings.json").write_text('{"earlier": 1, "changed": 2}')
    settings = Settings(tmp_path)
    assert settings.get("earlier", 0) == 1
    settings.set("changed", 3)
    settings.sync()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert [settings.get(key, 0) for key in ("earlier", "changed", "unset")] == [1, 3, 0]
