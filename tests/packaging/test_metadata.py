"""What each system is told about the app, checked with that system's own tools where we can."""

import json
import os
import re
import shutil
import struct
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from PySide6.QtGui import QImage, QImageReader

from inkplay_engine import __version__
from shipping import icons, linux, macos, windows
from shipping.project import PACKAGING, ROOT, StepError

WORKFLOW = ROOT / ".github" / "workflows" / "build.yml"
DESKTOP = PACKAGING / "linux" / "inkplay.desktop"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="for Linux's tools")


def tool(name, *arguments, check=True, **options):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    done = subprocess.run([name, *arguments], capture_output=True, text=True, **options)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    folder = tmp_path_factory.mktemp("icons")
    icons.draw(folder)
    return folder


@on_linux
def test_the_desktop_entry_is_valid():
    assert tool("desktop-file-validate", DESKTOP) == ""


@on_linux
def test_the_file_type_is_the_one_that_the_desktop_entry_opens(tmp_path):
    (tmp_path / "packages").mkdir()
    shutil.copy(PACKAGING / "linux" / "mime.xml", tmp_path / "packages")
    tool("update-mime-database", tmp_path)
    (kind,) = re.findall(r"(?m)^(.+):\*\.inkplay$", (tmp_path / "globs").read_text())
    assert f"MimeType={kind};" in DESKTOP.read_text()


@on_linux
def test_the_appstream_data_lacks_only_a_home_page(tmp_path):
    file = tmp_path / f"{macos.IDENTIFIER}.metainfo.xml"
    file.write_text(linux.metainfo())
    report = tool("appstreamcli", "validate", "--no-net", "--no-color", file, check=False)
    assert "Validation" in report
    assert all("url-homepage-missing" in line for line in re.findall(r"(?m)^[EW]: .*", report))
    assert f'version="{__version__}"' in linux.metainfo()


@on_linux
def test_the_portable_copy_joins_and_leaves_the_menu(tmp_path):
    home, data = tmp_path / 'my "$5" games', tmp_path / "data"
    (home / "_internal/share/applications").mkdir(parents=True)
    shutil.copy(DESKTOP, home / "_internal/share/applications")
    script = shutil.copy(PACKAGING / "linux" / "add-to-menu", home)
    env = os.environ | {"XDG_DATA_HOME": str(data)}
    entry = data / "applications" / DESKTOP.name
    tool("sh", script, env=env)
    assert r'/my \\"\\$5\\" games/inkplay" %f' in entry.read_text()
    tool("sh", script, "--remove", env=env)
    assert not entry.exists()


def test_the_setup_script_compiles_without_a_warning(tmp_path, drawn):
    (tmp_path / "bundle").mkdir()
    (tmp_path / "bundle" / "inkplay.exe").write_text("a stand-in")
    result = tmp_path / windows.setup().name
    flags = windows.nsis_flags(tmp_path / "bundle", drawn / "inkplay.ico", result)
    tool("makensis", *flags, PACKAGING / "windows" / "setup.nsi")
    setup = result.read_bytes()
    assert b'level="asInvoker"' in setup
    assert __version__.encode("utf-16-le") in setup


def test_the_windows_icon_holds_every_size(drawn):
    reader = QImageReader(str(drawn / "inkplay.ico"))
    widths = []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        widths.append(reader.read().width())
    assert tuple(widths) == icons.THEME_SIZES


def test_the_macos_icon_holds_pictures_of_the_sizes_that_it_names(drawn):
    data = (drawn / "inkplay.icns").read_bytes()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    widths, at = {}, 8
    while at < len(data):
        kind, length = struct.unpack_from(">4sI", data, at)
        picture = QImage.fromData(data[at + 8 : at + length])
        widths[kind] = picture.width()
        assert picture.pixelColor(0, 0).alpha() == 0
        assert picture.pixelColor(picture.rect().center()).alpha() == 255
        at += length
    assert {b"ic07": 128, b"ic10": 1024, b"ic11": 32}.items() <= widths.items()
    assert QImageReader(str(drawn / "inkplay.icns")).imageCount() == len(widths)


def test_the_info_plist_declares_the_file_type_that_it_opens():
    info = macos.info()
    (document,), (exported,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [exported["UTTypeIdentifier"]]
    assert exported["UTTypeTagSpecification"]["public.filename-extension"] == ["inkplay"]
    assert info["CFBundleVersion"] == __version__


@pytest.mark.parametrize("status", ["Accepted", "Invalid"])
def test_only_an_image_that_apple_accepts_is_stapled(monkeypatch, status):
    for name in ("APPLE_ID", "TEAM_ID", "PASSWORD"):
        monkeypatch.setenv(f"MACOS_NOTARY_{name}", name)
    monkeypatch.setattr(macos, "output", lambda *command: json.dumps({"status": status}))
    monkeypatch.setattr(macos, "run", run := MagicMock())
    if status == "Accepted":
        macos.notarise(Path("inkplay.dmg"))
        run.assert_called_once_with("xcrun", "stapler", "staple", Path("inkplay.dmg"))
    else:
        with pytest.raises(StepError, match="Invalid"):
            macos.notarise(Path("inkplay.dmg"))
        run.assert_not_called()


@pytest.mark.parametrize("failures", [0, 4, 5])
def test_a_busy_disk_image_is_tried_again_but_not_for_ever(monkeypatch, failures):
    run = MagicMock(side_effect=[*[StepError("Resource busy.")] * failures, None])
    monkeypatch.setattr(macos, "run", run)
    monkeypatch.setattr(macos, "time", MagicMock())
    with pytest.raises(StepError) if failures == 5 else nullcontext():
        macos.run_patiently("hdiutil", "attach")
    assert run.call_count == min(failures + 1, 5)


def test_a_file_that_macos_sends_is_opened(tmp_path):
    """Through the real `main`, so in a process with an application of its own."""
    file = tmp_path / "Ma grappe é.inkplay"
    file.write_text(json.dumps({"format": "inkplay", "version": 1, "title": "From Finder"}))
    script = """if __name__ == "__main__":
        import sys
        from pathlib import Path
        import platformdirs
        from PySide6.QtGui import QFileOpenEvent
        from inkplay_gui import app
        from inkplay_gui.shell import application

        def run(self):
            self.sendEvent(self, QFileOpenEvent(sys.argv[1]))
            (window,) = (w for w in self.topLevelWidgets() if hasattr(w, "services"))
            while window.services.document.page.title != "From Finder":
                self.processEvents()
            window.close()
            return 0

        application.Application.exec = run
        platformdirs.user_data_path = lambda *_, **__: Path(sys.argv[1]).with_name("data")
        sys.exit(app.main([]))
    """
    tool(sys.executable, "-c", script, file, timeout=120)


def test_the_workflow_is_clean():
    assert tool("actionlint", WORKFLOW) == ""


def test_the_workflow_calls_scripts_that_exist():
    scripts = set(re.findall(r"packaging/\S+|\.ci/run", WORKFLOW.read_text()))
    assert len(scripts) == 4
    assert all((ROOT / script).exists() for script in scripts)


def test_no_action_of_the_workflow_needs_node_20():
    first_on_node_24 = {
        "checkout": 5,
        "setup-python": 6,
        "upload-artifact": 6,
        "download-artifact": 7,
    }
    used = re.findall(r"uses: actions/(\S+)@v(\d+)", WORKFLOW.read_text())
    assert len(used) == WORKFLOW.read_text().count("uses:")
    assert [name for name, major in used if int(major) < first_on_node_24[name]] == []
