"""YAML as PyYAML reads it, without its guesses at types: to those, `off` is false and `22:30` is 1350."""

from collections.abc import Iterator

import yaml

from kiosk.config.mistakes import N_, Refused

_MAX_DEPTH = 8
_MAX_NODES = 1000  # That aliases stand for.
_TOO_INVOLVED = N_("the file is nested too deeply or repeats too much through aliases. Write plain key: value lines.")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Found = tuple[tuple[str, ...], int, str]  # Keys from the top down, line, value.


def read_yaml(text: str) -> list[Found] | None:
    """Every key with its value as it was typed; None unless the text is well-formed YAML of keys and values."""
    try:
        _refuse_bombs(text)
        return [found for node in yaml.compose_all(text, _Loader) if node.value for found in _pairs(node, ())]
    except yaml.YAMLError:
        return None


def _refuse_bombs(text: str) -> None:
    """Count what the aliases would expand to, before anything is built."""
    total = repeated = 0
    sizes: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            inside_itself = any(anchor == event.anchor for anchor, _ in unclosed)
            size = _MAX_NODES if inside_itself else sizes.get(event.anchor, 1)
            total, repeated = total + size, repeated + size
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            sizes[anchor] = total - before
        total += 1
        if repeated >= _MAX_NODES or len(unclosed) > _MAX_DEPTH:
            raise Refused(_TOO_INVOLVED)


def _pairs(mapping: yaml.Node, above: tuple[str, ...]) -> Iterator[Found]:
    if not isinstance(mapping, yaml.MappingNode):
        raise yaml.YAMLError("not keys and values")
    for key, value in mapping.value:
        keys = (*above, _as_text(key))
        if isinstance(value, yaml.MappingNode) and keys[-1] == "<<":
            own = {_as_text(key) for key, _ in mapping.value}
            yield from (found for found in _pairs(value, above) if found[0][len(above)] not in own)
        elif isinstance(value, yaml.MappingNode) and not (above and value.flow_style):
            yield keys, key.start_mark.line + 1, ""
            yield from _pairs(value, above or keys)  # There are two levels, however deep the indent.
        elif mapping.flow_style or not isinstance(value, yaml.ScalarNode) or value.style:
            yield keys, key.start_mark.line + 1, _as_text(value)
        elif value.start_mark.line == value.end_mark.line:
            yield keys, key.start_mark.line + 1, _as_text(value).rstrip(" ,;.")
        else:
            raise yaml.YAMLError("a stray line, which YAML takes for more of the bare value above it")


def _as_text(node: yaml.Node) -> str:
    if isinstance(node, yaml.ScalarNode):
        return str(node.value if node.style else node.value.partition("#")[0]).strip()
    if isinstance(node, yaml.SequenceNode):
        return (
            "[" + ", ".join(_as_text(item) if isinstance(item, yaml.ScalarNode) else "…" for item in node.value) + "]"
        )
    return "{…}"
