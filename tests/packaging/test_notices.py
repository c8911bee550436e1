"""The notices of the work inside Qt, and the addresses of the sources under the LGPL."""

import json
import re

import shapely
from PySide6.QtCore import qVersion

from shipping import qt_notices, sources
from shipping.project import CONSTRAINTS, PACKAGING


def test_the_sources_are_named_in_the_versions_that_are_installed(tmp_path):
    text = sources.write(tmp_path).read_text("utf-8")
    assert f"/{qVersion()}/submodules/" in text
    assert f"/geos-{shapely.geos_version_string}.tar" in text
    pairs = re.findall(r"(?m) (\d+\.\d+\.\d+)\n(https://.+)$", text)
    assert len(pairs) == 5 and all(version in address for version, address in pairs)


def test_the_kept_notices_are_of_a_qt_that_is_shipped():
    text = (PACKAGING / "licenses" / "third-party.txt").read_text("utf-8")
    (series,) = re.findall(r"those of qtbase (\d+\.\d+)", text)
    assert f"pyside6-essentials=={series}." in CONSTRAINTS.read_text()
    for work in ("Emoji Segmenter (Apache-2.0)", "XSVG (", "Wayland XDG Shell", "Unicode-3.0"):
        assert work in text


def test_notices_are_made_for_the_bundled_modules_with_each_licence_once(tmp_path):
    source = tmp_path / "qtbase-everywhere-src"
    (source / "LICENSES").mkdir(parents=True)
    (source / "LICENSES" / "MIT.txt").write_text("Permission is granted.")
    (source / "OWN").write_text("Its own terms.")
    (source / ".cmake.conf").write_text('set(QT_REPO_MODULE_VERSION "6.1.2")')
    usual = {"QDocModule": "qtgui", "LicenseId": "MIT"}
    entries = [
        usual | {"Name": "First", "Copyright": ["(c) One", "(c) Two"]},
        usual | {"Name": "Second", "Copyright": "(c) Three"},
        usual | {"Name": "Third", "LicenseFile": "OWN"},
        usual | {"Name": "Unshipped tool", "QtParts": ["tools"]},
        usual | {"Name": "Unshipped module", "QDocModule": "qtnetwork"},
    ]
    (source / "qt_attribution.json").write_text(json.dumps(entries))
    text = qt_notices.notices([source])
    assert "qtbase 6.1.2" in text and "Unshipped" not in text
    assert "(c) One\n(c) Two\n\nPermission is granted." in text
    assert "(c) Three\n\nThe licence is printed under First." in text
    assert "Its own terms." in text
