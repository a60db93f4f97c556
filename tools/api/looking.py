"""What both the list and the check need to know of an imported class or function."""

import ast
import inspect
import sys
from functools import cache
from inspect import Parameter


def instance_attributes(cls: type) -> set[str]:
    """Those that the class's own source declares, or assigns to `self`: importing it shows neither."""
    names = set(vars(cls).get("__annotations__", ()))
    for definition in _definitions(cls.__module__):
        if definition.name == cls.__name__:
            stores = (n for n in ast.walk(definition) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
            names |= {store.attr for store in stores if ast.unparse(store.value) == "self"}
    return names


@cache
def _definitions(module: str) -> list[ast.ClassDef]:
    try:
        source = inspect.getsource(sys.modules[module])
    except (OSError, TypeError):  # Written in C.
        return []
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ClassDef)]


def parameters(owner: object, name: str) -> list[Parameter] | None:
    """As a caller sees them, so without `self`. None if Python cannot tell."""
    try:
        found = list(inspect.signature(getattr(owner, name)).parameters.values())
    except ValueError:
        return None
    is_method = inspect.isclass(owner) and not isinstance(inspect.getattr_static(owner, name), staticmethod)
    unbound = is_method and not inspect.ismethod(getattr(owner, name)) and not inspect.isclass(getattr(owner, name))
    return found[1:] if unbound and found and found[0].kind is not Parameter.VAR_POSITIONAL else found
