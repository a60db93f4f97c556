from pathlib import Path

import pytest

from tools.structure import imports


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def write(**modules):
        (tmp_path / "toy").mkdir(exist_ok=True)
        for name, source in {"__init__": "", **modules}.items():
            (tmp_path / "toy" / f"{name}.py").write_text(source)
        return tmp_path / "toy"

    return write


@pytest.mark.parametrize("back", ["def f():\n    import toy.a", "if TYPE_CHECKING:\n    from toy import a"])
def test_a_late_or_typing_only_import_closes_a_circle(package, back):
    package(a="import toy.b", b="import toy.c", c="")
    assert list(imports.circles("toy")) == []
    package(c=back)
    assert list(imports.circles("toy")) == ["an import circle: toy.a → toy.b → toy.c → toy.a"]


def test_twenty_late_imports_are_allowed_and_a_call_is_one(package):
    assert list(imports.hidden(package(a="import os\ndef f():\n" + "    import numpy\n" * 20))) == []
    assert len(list(imports.hidden(package(b="load = lambda: importlib.import_module('RPi.GPIO')")))) == 21


@pytest.mark.parametrize("call", ["import_module('toy.b')", "import_module(name)", "__import__('.b')"])
def test_our_own_modules_are_not_imported_by_a_call(package, call):
    (offence,) = imports.hidden(package(a=call))
    assert offence.endswith(f"a.py:1: {call} should be an import statement")


def test_the_tools_import_nothing_from_the_tests(package):
    assert list(imports.of_tests(Path(imports.__file__).parents[1])) == []
    assert len(list(imports.of_tests(package(a="import tests.rig\nfrom tests import rig\nimport testsuite")))) == 2
