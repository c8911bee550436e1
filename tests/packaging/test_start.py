"""How `start.py` decides what to install, and when to compile again."""

import os
import re
from importlib.machinery import EXTENSION_SUFFIXES
from unittest.mock import MagicMock

import pytest

from shipping import environment, project, system
from shipping.environment import Environment
from shipping.project import StepError

LIBRARY = {"libnowhere.so.1": system.Package("libnowhere1", "nowhere")}


@pytest.fixture
def kernel(monkeypatch, tmp_path):
    """The source of the only kernel of a small checkout."""
    source = tmp_path / "engine" / "a_kernel.py"
    source.parent.mkdir()
    for file in (source, source.with_name("build_kernels.py"), tmp_path / "constraints.txt"):
        file.write_text("")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "CONSTRAINTS", tmp_path / "constraints.txt")
    monkeypatch.setattr(environment, "kernels", lambda: {"a_kernel": source})
    monkeypatch.setattr(environment, "package_folders", lambda: {"engine": source.parent})
    return source


@pytest.fixture
def pip(monkeypatch):
    monkeypatch.setattr(Environment, "pip_install", mock := MagicMock())
    return mock


@pytest.fixture
def venv(monkeypatch, tmp_path, kernel):
    def create(self):
        project.emptied(self.folder)
        self.python.parent.mkdir()
        self.python.touch()

    monkeypatch.setattr(Environment, "create", create)
    return Environment(tmp_path / "venv")


def test_packages_are_installed_once_and_again_when_the_pins_change(venv, pip):
    for extras in (("test",), (), ("lint",), ("test",)):
        venv.prepare(*extras)
    assert pip.call_count == 2
    environment.CONSTRAINTS.write_text("numpy==3")
    venv.prepare()
    assert pip.call_count == 3


def test_other_versions_are_tried_if_the_pinned_ones_fail_but_not_for_an_installer(venv, pip):
    pip.side_effect = [StepError(), StepError(), None]
    with pytest.raises(StepError):
        venv.prepare(pinned=True)
    venv.prepare()
    assert ["--constraint" in call.args for call in pip.call_args_list] == [True, True, False]


def test_a_compiled_kernel_never_hides_an_edit(venv, pip, kernel):
    compiled = kernel.with_suffix(EXTENSION_SUFFIXES[0])
    pip.side_effect = lambda *_, **__: compiled.write_text(kernel.read_text())
    venv.prepare()
    venv.link_checkout()
    pip.reset_mock()
    venv.link_checkout()
    assert not pip.called

    os.utime(compiled, (0, 0))  # as if another environment had compiled it
    venv.link_checkout()
    assert pip.called

    kernel.write_text("edited")
    pip.side_effect = None  # and now there is no compiler
    venv.link_checkout()
    assert not compiled.exists()


def test_every_requirement_is_pinned():
    pinned = re.findall(r"(?m)^(\S+)==[\w.]+(?:;|$)", project.CONSTRAINTS.read_text())
    names = {re.match(r"[\w-]+", r)[0].lower() for r in project.requirements("test", "lint")}
    assert names <= set(pinned)


def on_system_with(monkeypatch, *programs, user=1000):
    monkeypatch.setattr(system, "sys", MagicMock(platform="linux"))
    monkeypatch.setattr(system, "os", MagicMock(geteuid=lambda: user))
    monkeypatch.setattr(system, "shutil", MagicMock(which=programs.__contains__))
    monkeypatch.setattr(system, "run", run := MagicMock())
    return run


@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libnowhere1"),
        ("dnf", "sudo dnf install -y 'libnowhere.so.1()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm nowhere"),
        ("unheard-of", "libnowhere.so.1"),
    ],
)
def test_someone_who_may_not_install_is_given_the_command(monkeypatch, manager, advice):
    run = on_system_with(monkeypatch, manager)
    with pytest.raises(StepError, match=re.escape(advice)):
        system.provide(LIBRARY)
    assert not run.called


def test_root_installs_a_missing_library_even_if_a_source_is_down(monkeypatch):
    run = on_system_with(monkeypatch, "apt-get", user=0)
    run.side_effect = [StepError(), None]
    system.provide(LIBRARY)
    assert run.call_args.args[:2] == ("apt-get", "install")


def test_a_refusal_by_sudo_ends_in_the_command_too(monkeypatch):
    on_system_with(monkeypatch, "apt-get", "sudo").side_effect = StepError()
    with pytest.raises(StepError, match=r"Run this.*\n.*libnowhere1"):
        system.provide(LIBRARY)
