"""Holds the list against the code as it really imports, so that an inherited, aliased or re-exported name counts."""

import inspect
import re
from collections.abc import Iterator
from importlib import import_module
from inspect import Parameter
from pkgutil import resolve_name

from tools.api.looking import instance_attributes, parameters

_LINE = re.compile(r"( *)(module|has|def|same|class) ([\w.]+)(\(.*\))?(?: is\b)?(.*)")
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def breaks(listed: str) -> Iterator[str]:
    owners: list[tuple[str, object]] = []  # The module and the classes that the line stands under, by their paths.
    for line in listed.splitlines():
        if not (parsed := _LINE.fullmatch(line)):
            raise ValueError(f"the list of the API has a line that cannot be read: {line!r}")
        indent, kind, name, signature, rest = parsed.groups()
        del owners[len(indent) // 2 :]
        if kind == "module":
            try:
                owners.append((name, import_module(name)))
            except ImportError as error:
                yield f"{name} cannot be imported: {error}"
        elif len(owners) == len(indent) // 2:  # Otherwise its owner is gone, which has been said.
            path, owner = owners[-1]
            for member in [name, *rest.split()] if kind == "has" else [name]:
                yield from (f"{path}.{member} {fault}" for fault in _faults(owner, member, kind, signature, rest))
            if kind == "class" and inspect.isclass(cls := getattr(owner, name, None)):
                owners.append((f"{path}.{name}", cls))


def _faults(owner: object, name: str, kind: str, signature: str | None, related: str) -> Iterator[str]:
    if not hasattr(owner, name):
        if not any(name in instance_attributes(cls) for cls in getattr(owner, "__mro__", ())):
            yield "is gone"
        return
    value = getattr(owner, name)
    if kind == "has":
        if inspect.isclass(owner) and inspect.isfunction(value):
            yield "has become a method"
    elif kind == "same":
        if value != _found(related.strip(), value):
            yield f"is no longer the same as{related}"
    elif kind == "class" and not inspect.isclass(value):
        yield "is no longer a class"
    elif not callable(value):
        yield "can no longer be called"
    else:
        yield from (f"is no longer a {base}" for base in related.split() if not _inherits(value, _found(base, object)))
        if signature and (now := parameters(owner, name)) is not None:
            yield from _parameter_faults(_parsed(signature), now)


def _parsed(signature: str) -> list[Parameter]:
    """The list writes parameters as Python does."""
    return list(inspect.signature(eval(f"lambda {signature[1:-1]}: None")).parameters.values())


def _found(path: str, otherwise: object) -> object:
    """If it is gone, its own line says so."""
    try:
        return resolve_name(path)
    except (ImportError, AttributeError):
        return otherwise


def _inherits(cls: object, base: object) -> bool:
    return base in getattr(cls, "__mro__", ())


def _parameter_faults(old: list[Parameter], new: list[Parameter]) -> Iterator[str]:
    kinds = {parameter.kind for parameter in new}
    by_place = [parameter for parameter in new if parameter.kind in _POSITIONAL]
    by_name = {parameter.name: parameter for parameter in new if parameter.kind in _NAMED}
    kept = set()
    for place, was in enumerate(old):
        if was.kind in _STARRED:
            if was.kind not in kinds:
                yield f"no longer takes {was}"
            continue
        at_place = by_place[place] if place < len(by_place) else None
        now = by_name.get(was.name) if was.kind in _NAMED else at_place
        if now is None:
            if not kinds.issuperset(_STARRED):
                yield f"has lost the parameter {was.name}"
            continue
        kept.add(now.name)
        if was.kind in _POSITIONAL and now is not at_place:
            yield f"no longer takes {was.name} as argument {place + 1}"
        if was.default is not was.empty and now.default is now.empty:
            yield f"now requires {was.name}"
    for now in new:
        if now.name not in kept and now.kind not in _STARRED and now.default is now.empty:
            yield f"has a new required parameter, {now.name}"
