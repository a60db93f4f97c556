"""The phones' page and the box say the same things in the same words."""

import re
from collections import defaultdict

import pytest
from babel.messages.extract import extract_from_dir

from tools.translations import ROOT

PAGE = "text/phone.py"
SHORTER_IN_RUSSIAN = {"take back"}  # To fit its button.


@pytest.fixture(scope="module")
def messages():
    """The English of each marked string: the page's own, those that it takes from the box, and the box's."""
    found = defaultdict(set)
    for file, _line, text, _comments, context in extract_from_dir(ROOT / "kiosk"):
        english = text if isinstance(text, str) else text[0]
        if file != PAGE:
            found["box"].add(english)
        else:
            found["own" if context == "phone" else "taken"].add(english)
    return found


def gist(text):
    return re.sub(r"\{\w+\}", "{}", text).lower()


def test_what_the_page_takes_from_the_box_is_still_said_there(messages):
    assert messages["taken"] - messages["box"] == set()


def test_the_page_has_no_copy_of_a_sentence_of_the_box(messages):
    sentences = {gist(text) for text in messages["own"] if " " in text}
    assert sentences & set(map(gist, messages["box"])) == SHORTER_IN_RUSSIAN
