"""Forwarder: lets a program bring a thinker or a machine of its own that returns job handles, and not futures."""

from concurrent.futures import Future
from typing import Any, TypeVar, cast

from kiosk.background import at_once

_Part = TypeVar("_Part")
_RELEASED_NAMES = {
    "ask_move": "move",
    "ask_hint": "hint",
    "ask_review": "review",
    "request_power": "power",
    "find_stick": "usb_stick",
    "in_background": "errand",
}


def with_futures(part: _Part) -> _Part:
    own = {new: old for new, old in _RELEASED_NAMES.items() if _is_its_own(getattr(part, old, None))}
    return cast(_Part, _Adapter(part, own)) if own and not isinstance(part, _Adapter) else part


def _is_its_own(method: object) -> bool:
    """Written from scratch, or put in the place of one of the project's."""
    return method is not None and not getattr(method, "__module__", "").startswith("kiosk.")


class _Adapter:
    def __init__(self, part: object, names: dict[str, str]) -> None:
        self._part, self._names = part, names

    def __getattr__(self, name: str) -> Any:
        if name == "ask_par" and not hasattr(self._part, name):  # Nothing that was released can work it out.
            return lambda game, seat: at_once(lambda: None)
        found = getattr(self._part, self._names.get(name, name))
        return (lambda *arguments, **newer: _Polled(found(*arguments))) if name in self._names else found


class _Polled(Future[Any]):
    """A handle has no callbacks, so it is looked at whenever the future is."""

    def __init__(self, handle: Any) -> None:
        super().__init__()
        self._handle = handle

    def done(self) -> bool:
        if self._handle.done and not super().done():
            error = getattr(self._handle, "error", None)
            self.set_exception(OSError(error)) if error else self.set_result(self._handle.value)
        return super().done()

    def cancel(self) -> bool:
        self._handle.cancel()
        return super().cancel()
