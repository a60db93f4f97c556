from pathlib import Path

import pytest

from tools.structure import classes, imports, sizes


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


@pytest.mark.parametrize("source", ["def f():\n    import numpy", "load = lambda: importlib.import_module('RPi.GPIO')"])
def test_only_the_listed_places_import_late(package, source):
    assert list(imports.hidden(package(app=source, a="import os"))) == []
    (offence,) = imports.hidden(package(a=source))
    assert "a.py" in offence and "top of the file" in offence


def test_a_folder_holds_24_files_and_the_package_320(tmp_path):
    for number in range(320):
        (tmp_path / f"{number // 24}").mkdir(exist_ok=True)
        (tmp_path / f"{number // 24}/{number}.py").touch()
    assert list(sizes.crowding(tmp_path)) == []
    (tmp_path / "0/more.py").touch()
    in_all, in_one = sizes.crowding(tmp_path)
    assert "321 files in all" in in_all
    assert "25 files in one folder" in in_one


@pytest.mark.parametrize("call", ["import_module('toy.b')", "import_module(name)", "__import__('.b')"])
def test_our_own_modules_are_not_imported_by_a_call(package, call):
    (offence,) = imports.hidden(package(app=call))
    assert offence.endswith(f"app.py:1: {call} should be an import statement")


def test_the_tools_import_nothing_from_the_tests(package):
    assert list(imports.of_tests(Path(imports.__file__).parents[1])) == []
    assert len(list(imports.of_tests(package(a="import tests.rig\nfrom tests import rig\nimport testsuite")))) == 2


def test_a_class_name_is_used_once(package):
    assert list(classes.named_twice(package(a="class Box: ...", b="class Crate: ..."))) == []
    (offence,) = classes.named_twice(package(b="\nclass Box: ..."))
    assert "b.py:2: the class name Box" in offence and offence.endswith("a.py:1")


def test_a_public_class_has_a_docstring(package):
    assert list(classes.undescribed(package(a="class Box:\n    'A box.'\nclass _Lid: ..."))) == []
    (offence,) = classes.undescribed(package(b="class Crate: ..."))
    assert "b.py:1: the public class Crate" in offence
