"""The manual's blocks work when pasted at the end of the shipped file, and of the one that older cards hold."""

import re
from pathlib import Path

import pytest

from kiosk.config import defaults
from kiosk.resources import resource

SHIPPED = resource("config.yaml").read_text("utf-8-sig")
FIRST_RELEASE = Path(__file__).with_name("first-release.yaml").read_text()
BLOCKS = {
    f"{page.name} {number}": block
    for page in (resource("README.md"), *sorted(resource("docs").rglob("*.md")))
    for number, block in enumerate(re.findall(r"(?s)```ya?ml\n(.*?)```", page.read_text()), 1)
}


@pytest.mark.parametrize("page", ["owners.md", "owners.ru.md"])
def test_the_cure_for_a_forgotten_pin_is_among_the_blocks(page):
    assert any(name.startswith(page) and "pin:" in block for name, block in BLOCKS.items())


@pytest.mark.parametrize("times", [1, 2])
@pytest.mark.parametrize("shipped", [SHIPPED, FIRST_RELEASE], ids=["today's", "first release"])
@pytest.mark.parametrize("name", BLOCKS)
def test_a_pasted_block_means_what_it_means_alone(loaded, name, shipped, times):
    alone = loaded(BLOCKS[name]).config
    assert alone != defaults()
    assert loaded(shipped + BLOCKS[name] * times)[:3:2] == (alone, ())


def test_a_shipped_line_without_a_comment_gives_way_too(loaded):
    config, _, mistakes, *_ = loaded(SHIPPED + "buttons:\n  left: 20\nowner:\n  guests_may_quit: true\n")
    assert (config.buttons.left, config.owner.guests_may_quit, mistakes) == (20, True, ())


@pytest.mark.parametrize(
    "text",
    [
        SHIPPED.replace("pin: none", "pin: 1111") + "owner:\n  pin: 2222",
        SHIPPED.replace("pin: none", "pin: 1111") + "owner:\n  pin: none",
        SHIPPED + "owner:\n  pin: 1111\nowner:\n  pin: 2222",
        SHIPPED + "owner:\n  pin: none\nowner:\n  pin: 2222",
    ],
    ids=["edited", "edited and undone", "pasted twice", "the default typed"],
)
def test_two_values_of_the_owners_are_a_mistake(loaded, text):
    config, _, (mistake,), *_ = loaded(text)
    assert (config, mistake.key) == (defaults(), "owner.pin")
    assert "already set" in str(mistake)
