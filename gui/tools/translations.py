"""Extracts every text of both packages, and updates and compiles each language's catalogue.

Run it with the `test` extra, which has Babel: python gui/tools/translations.py [LANGUAGE ...]
"""

import argparse
import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel import UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = (ROOT / "engine" / "inkplay_engine", ROOT / "gui" / "inkplay_gui")
SOURCES = ROOT / "resources" / "translations"
COMPILED = ROOT / "resources" / "inkplay_resources" / "locale"

_DOMAIN = "inkplay"
# In Babel's notation, these say which arguments of a call are templates, and which is a context.
_SINGLE, _PLURAL, _IN_CONTEXT = (1,), (1, 2), ((1, "c"), 2)


def source_files() -> list[Path]:
    return sorted(path for package in PACKAGES for path in package.rglob("*.py"))


def keywords() -> dict[str, tuple[int | tuple[int, str], ...]]:
    """Gives the name of everything that is called with a template, and where the template is."""
    return {
        **dict.fromkeys(("tr", "Text", *_error_classes()), _SINGLE),
        **dict.fromkeys(("tr_plural", "PluralText"), _PLURAL),
        **dict.fromkeys(("tr_context", "ContextText"), _IN_CONTEXT),
    }


def _error_classes() -> set[str]:
    """Finds `InkplayError` and all its subclasses, so that a new one needs no edit here."""
    bases = [
        (node.name, ast.unparse(base).rpartition(".")[2])
        for path in source_files()
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
        for base in node.bases
    ]
    found = {"InkplayError"}
    while further := {name for name, base in bases if base in found} - found:
        found |= further
    return found


def extract() -> Catalog:
    """Collects every template, with its places and its comments for translators."""
    template, calls = Catalog(project=_DOMAIN, charset="utf-8"), keywords()
    for path in source_files():
        found = extract_from_file("python", path, calls, ["Translators:"], strip_comment_tags=True)
        for line, text, comments, context in found:
            place = (path.relative_to(ROOT).as_posix(), line)
            message = template.add(text, None, [place], auto_comments=comments, context=context)
            message.flags.discard("python-format")  # Babel takes the "% o" of "5 % on" for a field
    return template


def update(template: Catalog, source: Path) -> Catalog:
    """Brings a language's .po file up to date with the template, or starts it if it is new."""
    if source.exists():
        with source.open("rb") as file:
            catalogue = read_po(file, locale=source.stem, abort_invalid=True)
    else:
        catalogue = Catalog(source.stem, project=_DOMAIN, charset="utf-8", fuzzy=False)
    catalogue.update(template, update_creation_date=False)
    _write(catalogue, source)
    return catalogue


def _write(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False)


def faults(catalogue: Catalog) -> Iterator[str]:
    """Describes each translation that could not be filled in when it is shown."""
    for message in catalogue:
        if message.id and not message.fuzzy:
            yield from _faults_of(message)


def _faults_of(message: Message) -> Iterator[str]:
    known = {field for text in _forms(message.id) for field in _fields(text)}
    # A number may be shown with or without the commas that English puts in it.
    known |= {(name, "") for name, _ in known}
    for text in _forms(message.string):
        try:
            if unknown := _fields(text) - known:
                yield f"“{text}” has the field {{{min(unknown)[0]}}} in a way that English does not"
        except ValueError:
            yield f"“{text}” has a stray brace"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _fields(text: str) -> set[tuple[str, str]]:
    """Gives each field's name, and whatever follows the name inside its braces."""
    return {
        (name, (conversion or "") + (spec or ""))
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def compile_catalogue(catalogue: Catalog, target: Path) -> None:
    """Writes the .mo file that the app reads. Empty and fuzzy translations are left out."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        write_mo(file, catalogue)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="new languages to start, such as pl or pt_BR")
    parser.add_argument("--sources", type=Path, default=SOURCES, help="the folder of .po files")
    parser.add_argument("--compiled", type=Path, default=COMPILED, help="the folder for .mo files")
    args = parser.parse_args(argv)
    for language in args.languages:
        try:
            if not Catalog(language).locale:
                raise UnknownLocaleError(language)
        except (ValueError, UnknownLocaleError):
            parser.error(f"{language} is not the code of a language")
    template, status = extract(), 0
    _write(template, args.sources / f"{_DOMAIN}.pot")
    print(f"{len(template)} texts")
    for language in sorted({*args.languages, *(path.stem for path in args.sources.glob("*.po"))}):
        catalogue = update(template, args.sources / f"{language}.po")
        if found := list(faults(catalogue)):
            print(*(f"{language}: {fault}." for fault in found), sep="\n", file=sys.stderr)
            status = 1
            continue
        compile_catalogue(catalogue, args.compiled / language / "LC_MESSAGES" / f"{_DOMAIN}.mo")
        done = sum(all(_forms(m.string) or [""]) for m in catalogue if m.id and not m.fuzzy)
        print(f"{language}: {done} translated")
    return status


if __name__ == "__main__":
    sys.exit(main())
