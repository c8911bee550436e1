"""`engine/pyproject.toml` must stay in step with the whole app's."""

import ast
import re
import sys
import tomllib

from shipping.project import ROOT, package_folders, settings

ENGINE = tomllib.loads((ROOT / "engine" / "pyproject.toml").read_text("utf-8"))


def test_it_is_built_and_licensed_as_the_app_is():
    app = settings()
    assert ENGINE["build-system"] == app["build-system"]
    for key in ("license", "requires-python", "scripts"):
        assert ENGINE["project"][key] == app["project"][key]
    for key in ("dynamic", "package-data", "exclude-package-data"):
        assert ENGINE["tool"]["setuptools"][key] == app["tool"]["setuptools"][key]
    assert set(ENGINE["project"]["dependencies"]) <= set(app["project"]["dependencies"])
    assert (ROOT / "engine" / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_it_depends_on_exactly_what_the_engine_imports():
    imported = set()
    for file in package_folders()["inkplay_engine"].rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    packages = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    names = (re.match(r"[\w-]+", each)[0] for each in ENGINE["project"]["dependencies"])
    wanted = {{"pillow": "PIL", "pi-heif": "pi_heif"}.get(name, name) for name in names}
    assert packages - {"inkplay_engine"} == wanted
