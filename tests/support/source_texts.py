"""The texts that the source holds, found without running it."""

import ast
import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, nodes

import orchestration

ROOT = Path(orchestration.__file__).parents[1]
_MARKS = ("_", "gettext", "noted")


@cache
def _modules(package):
    paths = sorted((ROOT / package).rglob("*.py"))
    return {path: list(ast.walk(ast.parse(path.read_text(encoding="utf-8")))) for path in paths}


def marked_texts():
    """Each text that orchestration marks for translation, with its file."""
    found = {}
    for path, parts in _modules("orchestration").items():
        for call in parts:
            if isinstance(call, ast.Call) and call.args:
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                if name in _MARKS:
                    found |= dict.fromkeys(_choices(call.args[0]), path.name)
    for path in (ROOT / "orchestration").rglob("*.html"):
        for call in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            is_marked = getattr(call.node, "name", None) in _MARKS
            if is_marked and isinstance(call.args[0], nodes.Const):
                found[call.args[0].value] = path.name
    return found


def _choices(node):
    if isinstance(node, ast.IfExp):
        return _choices(node.body) + _choices(node.orelse)
    # An f-string is listed too: no catalogue can have it, so it shows as untranslated.
    return [_shape_of(node)] if isinstance(node, ast.Constant | ast.JoinedStr) else []


def shape(text):
    return re.sub(r"\{\w*\}", "{}", text)


def _shape_of(node):
    if isinstance(node, ast.Constant):
        return str(node.value)
    return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)


def strings_by_file():
    """Every string but the docstrings, with {} where a value goes."""
    found = {}
    for package in ("agents", "ledger_writer", "orchestration"):
        for path, parts in _modules(package).items():
            docstrings = {part.value for part in parts if isinstance(part, ast.Expr)}
            found[path] = {
                shape(_shape_of(part))
                for part in parts
                if isinstance(part, ast.Constant | ast.JoinedStr) and part not in docstrings
            }
    return found
