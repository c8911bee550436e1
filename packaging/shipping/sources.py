"""Says where the source of each library under the LGPL is, in the very version that is bundled."""

import re
import subprocess
import sys
from pathlib import Path

from shipping.project import PACKAGING, filled


def _versions() -> dict[str, str]:
    import pi_heif
    import PySide6
    import shapely
    from PySide6.QtCore import qVersion

    heif = pi_heif.libheif_info()
    return {
        "qt": qVersion(),
        "qt_series": qVersion().rpartition(".")[0],
        "pyside": PySide6.__version__,
        "geos": shapely.geos_version_string,
        "libheif": heif["libheif"],
        "libde265": re.findall(r"version ([\d.]+)", heif["decoders"]["libde265"])[0],
    }


def write(folder: Path) -> Path:
    """Writes the list in another process, as these libraries would confuse PyInstaller."""
    file = folder / "SOURCES.txt"
    subprocess.run([sys.executable, "-m", __name__, file], cwd=PACKAGING, check=True)
    return file


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(filled("sources.txt", **_versions()), "utf-8")
