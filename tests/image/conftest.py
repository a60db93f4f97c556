"""Each file is a scenario that starts from a freshly written card, and can be run alone. See docs/card.md."""

import os

import pytest

from tests.appliance.reporting import pytest_runtest_makereport, pytest_terminal_summary, report  # noqa: F401
from tests.image.cards import Card
from tests.image.stand_in import stand_in
from tests.image.updates import Updates
from tools.image import card, firmware
from tools.image.host import PROJECT, cached, install_missing, remove

WORK = PROJECT / "build/image"
PROGRAMS = {
    **firmware.PROGRAMS,
    "qemu-system-x86_64": "qemu-system-x86",
    "ssh-keygen": "openssh-client",
    "sudo": "sudo",
}


def sources():
    """All that goes into a card."""
    folders = ("kiosk", "assets", "systemd", "tools/image")
    files = [PROJECT / "pyproject.toml", PROJECT / "config.yaml"]
    files += [file for folder in folders for file in (PROJECT / folder).rglob("*") if "__pycache__" not in file.parts]
    return b"".join(bytes(file.relative_to(PROJECT)) + file.read_bytes() for file in sorted(files) if file.is_file())


@pytest.fixture(scope="session", autouse=True)
def programs():
    assert os.geteuid() == 0, "these tests need root: use `make image-test`"
    install_missing(PROGRAMS)


@pytest.fixture(scope="session")
def image():
    """The x86 card, built again whenever the project has changed."""
    base = stand_in("amd64")
    recipe = bytes(base) + sources()
    folder = cached("card-amd64", recipe, lambda folder: card.build(base, folder / "card.img", "amd64"))
    for older in set(folder.parent.glob("card-amd64-" + "?" * 12)) - {folder}:
        remove(older)
    return folder / "card.img"


@pytest.fixture(scope="module")
def work(request):
    folder = WORK / request.path.stem.removeprefix("test_")
    remove(folder)
    folder.mkdir(parents=True)
    return folder


@pytest.fixture(scope="module")
def fresh_card(image, work):
    with Card(image, work) as written:
        yield written


@pytest.fixture(scope="session")
def updates(tmp_path_factory):
    return Updates(tmp_path_factory.mktemp("updates"))
