"""Every text can be translated: it is extracted, and is shown from a catalogue that Babel made."""

import ast
import importlib
import pkgutil
import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

import inkplay_engine
import inkplay_gui
from gui.tools import translations
from inkplay_engine.text import InkplayError
from inkplay_gui.i18n import tr, tr_context, tr_plural, use_language
from tests.catalogues import extracted
from tests.pseudo_language import compiled_catalogues, pseudo

TEMPLATES = {"tr": 1, "Text": 1, "tr_plural": 2, "PluralText": 2, "tr_context": 2, "ContextText": 2}
# These two modules define the calls, and so they hand on templates that are variables.
DEFINITIONS = ("inkplay_engine/text.py", "inkplay_gui/i18n.py")


@cache
def error_classes():
    """Asks Python itself, where the tool reads the source."""
    for package in (inkplay_engine, inkplay_gui):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith("__main__"):
                importlib.import_module(module.name)
    found = [InkplayError]
    for kind in found:
        found += kind.__subclasses__()
    return {kind.__name__ for kind in found if kind.__module__.startswith("inkplay_")}


def name_of(node):
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else None


def text_calls():
    """Yields the file, the name and the template arguments of each call that makes a text."""
    counts = TEMPLATES | dict.fromkeys(error_classes(), 1)
    for path in translations.source_files():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if (name := name_of(node)) in counts:
                yield path.as_posix(), name, node.args[: counts[name]]


def is_whole_text(node):
    """An error may be given a `Text` that is made there, or one that is kept as `text`."""
    return name_of(node) in TEMPLATES or ast.unparse(node).rpartition(".")[2] == "text"


def test_every_kind_of_error_is_a_keyword():
    assert len(error_classes()) > 4
    assert translations.keywords().keys() == TEMPLATES.keys() | error_classes()


def test_every_template_is_a_literal_and_just_those_are_extracted():
    written, not_literal = set(), []
    for file, name, arguments in text_calls():
        if name not in TEMPLATES and is_whole_text(arguments[0]):
            continue
        if all(isinstance(argument, ast.Constant) for argument in arguments):
            written.add(tuple(argument.value for argument in arguments))
        elif not file.endswith(DEFINITIONS):
            not_literal.append((file, *map(ast.unparse, arguments)))
    assert not_literal == []
    found = {
        message.id if message.pluralizable else (*filter(None, [message.context]), message.id)
        for message in extracted()
        if message.id
    }
    assert len(written) > 800
    assert written == found


def test_every_comment_for_translators_is_extracted():
    comments = [" ".join(message.auto_comments) for message in extracted()]
    written = [
        comment
        for path in translations.source_files()
        for comment in re.findall("# Translators: (.*)", path.read_text("utf-8"))
    ]
    assert written
    assert [each for each in written if not any(each in comment for comment in comments)] == []


def test_whatever_is_counted_has_plural_forms():
    """A noun that follows a count in some plural may follow no number in a text without one."""
    messages = [message for message in extracted() if message.id]
    plurals = " ".join(message.id[1] for message in messages if message.pluralizable)
    also_verbs = {"wins", "starts"}
    nouns = "|".join(set(re.findall(r"\{count[:,]*\} (\w+s)\b", plurals)) - also_verbs)
    assert "grapes" in nouns
    counted = re.compile(rf"\{{[\w:,]+\}} ({nouns})\b")
    assert [m.id for m in messages if not m.pluralizable and counted.search(m.id)] == []


def test_no_template_is_a_piece_to_glue_or_has_a_field_without_a_name():
    for message in extracted():
        for text in message.id if message.pluralizable else filter(None, [message.id]):
            assert text == text.strip()
            names = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
            assert all(name.isidentifier() for name in names), text


@pytest.fixture
def catalogues():
    yield compiled_catalogues()
    use_language([])


def test_plurals_follow_the_rules_of_the_language(catalogues):
    use_language(["pl"], catalogues)
    for count, form in {0: 2, 1: 0, 2: 1, 4: 1, 5: 2, 12: 2, 22: 1, 101: 2}.items():
        expected = pseudo("{count} pages", form).format(count=count)
        assert tr_plural("{count} page", "{count} pages", count) == expected
    assert tr_context("column of keys", "Press") == pseudo("Press")
    assert tr("In no catalogue") == "In no catalogue"


@pytest.mark.parametrize(
    ("languages", "translated"),
    [
        (["pl-Latn-PL", "pl-PL", "pl"], True),
        (["pl-PL", "en-US"], True),
        (["fi-FI", "fi", "pl-PL"], True),
        (["pl_LT"], True),
        (["en-US", "pl-PL"], False),
        (["fi", "en", "pl"], False),
        (["fi"], False),
        (["C"], False),
        ([], False),
    ],
)
def test_the_first_language_that_inkplay_has_is_used(catalogues, languages, translated):
    assert (use_language(languages, catalogues) != "en") == translated
    assert tr("Back") == (pseudo("Back") if translated else "Back")


@pytest.mark.parametrize(
    "mistake", ["{nmae}", "{name", "{name.title}", "{name:d}", "{}", "Da.", "&{name}"]
)
def test_a_translation_with_other_fields_is_refused(tmp_path, capsys, monkeypatch, mistake):
    monkeypatch.setattr(translations, "extract", extracted)
    folders = ["--sources", str(tmp_path), "--compiled", str(tmp_path / "compiled")]
    (tmp_path / "de.po").write_text(f'msgid "Saved as “{{name}}”."\nmsgstr "{mistake}"\n', "utf-8")
    assert translations.main(folders) == 1
    assert f"de: “{mistake}”" in capsys.readouterr().err
    assert not (tmp_path / "compiled").exists()


def test_a_translation_outlasts_an_update_and_is_compiled(tmp_path, monkeypatch, catalogues):
    monkeypatch.setattr(translations, "extract", extracted)
    folders = ["--sources", str(tmp_path), "--compiled", str(tmp_path)]
    assert translations.main(["de", *folders]) == 0
    with (tmp_path / "de.po").open("rb") as file:
        catalogue = read_po(file)
    catalogue["Back"].string = "Zurück"
    with (tmp_path / "de.po").open("wb") as file:
        write_po(file, catalogue)
    assert translations.main(folders) == 0
    use_language(["de-AT"], tmp_path)
    assert (tr("Back"), tr("Close")) == ("Zurück", "Close")
    assert tr_plural("{count} page", "{count} pages", 2) == "2 pages"


@pytest.mark.parametrize(("language", "refused"), [("de", False), ("fr", True)])
def test_a_singular_may_leave_out_its_number_only_if_that_is_always_one(language, refused):
    catalogue = Catalog(language)
    forms = "une page", *["{count} pages"] * (catalogue.num_plurals - 1)
    catalogue.add(("{count} page", "{count} pages"), forms)
    assert bool(list(translations.faults(catalogue))) == refused
