"""Lists the public names of the packages that scripts may rely on, with their parameters.

With a release's `src` on PYTHONPATH: python tests/releases/signatures.py > COMMIT/signatures.txt
"""

import ast
import inspect
import pkgutil
from enum import Enum
from importlib import import_module
from typing import Protocol

PACKAGES = ("learning", "lexicon", "exchange")
_PREFIXES = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "."}


def parameters(value):
    """`name=` has a default, and `.name` is keyword-only. Anything but our own code has none."""
    is_ours = getattr(value, "__module__", "").startswith("lexiloop.")
    if not is_ours or not (inspect.isroutine(value) or inspect.isclass(value)):
        return []
    if inspect.isclass(value) and (
        issubclass(value, Enum)
        or Protocol in value.__bases__
        or not inspect.isfunction(value.__init__)
    ):
        return []
    return [
        _PREFIXES.get(one.kind.name, "") + one.name + ("" if one.default is one.empty else "=")
        for one in inspect.signature(value).parameters.values()
        if not one.name.startswith("_")
    ]


def _defined_in(body):
    for node in body:
        if isinstance(node, ast.Assign):
            found = [one.id for target in node.targets for one in ast.walk(target) if _is_name(one)]
        else:
            found = [node.name] if hasattr(node, "name") else []
        if isinstance(node, ast.AnnAssign) and node.col_offset == 0:
            found = [node.target.id]
        for name in found:
            if not name.startswith("_"):
                yield name
                if isinstance(node, ast.ClassDef):
                    yield from (f"{name}.{member}" for member in _defined_in(node.body))


def _is_name(node):
    return isinstance(node, ast.Name)


def main():
    modules = ["lexiloop.settings"]
    for package in (import_module(f"lexiloop.{name}") for name in PACKAGES):
        modules += [
            one.name for one in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        ]
    for module in modules:
        for name in _defined_in(ast.parse(inspect.getsource(import_module(module))).body):
            path = f"{module}:{name}"
            print(path, *parameters(pkgutil.resolve_name(path)))  # noqa: T201


if __name__ == "__main__":
    main()
