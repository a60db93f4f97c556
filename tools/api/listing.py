"""Writes the list. griffe tells what a module defines and exports; importing it adds what only running shows."""

import inspect
import textwrap
from collections.abc import Iterable, Iterator
from enum import Enum
from importlib import import_module
from inspect import Parameter, Signature

import griffe

from tools.api.looking import instance_attributes, parameters


def listing(package: str) -> str:
    root = griffe.load(package)
    assert isinstance(root, griffe.Module)
    return "".join(f"{line}\n" for line in _module(root))


def _module(source: griffe.Module) -> Iterator[str]:
    module = import_module(source.path)
    submodules = {name: m for name, m in source.members.items() if isinstance(m, griffe.Module)}
    # griffe misses names that are assigned together, as in `A, B = 1, 2`.
    defined = {name for name, value in vars(module).items() if not inspect.ismodule(value)} - set(source.imports)
    yield f"module {source.path}"
    yield from _indented(_members(module, (name for name in defined if name == "_" or name[0] != "_")))
    for name in sorted(set(getattr(module, "__all__", ())) & set(source.imports)):
        yield f"  same {name} {source.imports[name]}"
    for name in sorted(submodules):
        if not name.startswith("_"):
            yield from _module(submodules[name])


def _members(owner: object, names: Iterable[str]) -> Iterator[str]:
    values = {name: getattr(owner, name, None) for name in sorted(names)}
    home = owner.__module__ if inspect.isclass(owner) else getattr(owner, "__name__", None)
    classes = {n: v for n, v in values.items() if inspect.isclass(v) and (v.__module__, v.__name__) == (home, n)}
    functions = [name for name, value in values.items() if _is_function(value)]
    plain = [name for name in values if name not in classes and name not in functions]
    yield from textwrap.wrap(" ".join(plain), 110, initial_indent="has ", subsequent_indent="has ")
    for name in functions:
        yield f"def {name}{_signature(parameters(owner, name) or [])}"
    for name, cls in classes.items():
        yield from _class(owner, name, cls)


def _class(owner: object, name: str, cls: type) -> Iterator[str]:
    has_constructor = not issubclass(cls, Enum) and not getattr(cls, "_is_protocol", False)
    constructor = parameters(owner, name) if has_constructor else None
    bases = " ".join(f"{base.__module__}.{base.__qualname__}" for base in _public_bases(cls))
    yield f"class {name}{'' if constructor is None else _signature(constructor)}{bases and ' is '}{bases}"
    # What a public base gives is listed under that base.
    parts = [cls, *(base for base in cls.__mro__ if base.__name__.startswith("_"))]
    names = {name for part in parts for name in (*vars(part), *instance_attributes(part))}
    yield from _indented(_members(cls, (name for name in names if name[0] != "_" or _is_operator(cls, name))))


def _public_bases(cls: type) -> Iterator[type]:
    for base in cls.__bases__:
        if base.__name__.startswith("_"):
            yield from _public_bases(base)
        elif base is not object and base.__module__ != "typing":
            yield base


def _is_operator(cls: type, name: str) -> bool:
    """A method such as `__len__` that the class's author wrote, and not a library for them."""
    code = getattr(getattr(cls, name, None), "__code__", None)
    written = code is not None and code.co_filename == inspect.getfile(cls)
    return written and name.endswith("__") and name not in ("__init__", "__new__", "__post_init__")


def _is_function(value: object) -> bool:
    value = getattr(value, "__wrapped__", value)  # Under `functools.cache`, for one.
    return inspect.isfunction(value) or inspect.ismethod(value)


def _signature(found: list[Parameter]) -> str:
    bare = [Parameter(p.name, p.kind, default=p.empty if p.default is p.empty else ...) for p in found]
    return str(Signature(bare)).replace("=Ellipsis", "=...")


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)
