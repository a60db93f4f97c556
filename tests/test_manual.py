import re
from pathlib import Path

import pytest

from kiosk.i18n import catalog

TOP = Path(__file__).parent.parent


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them."""
    return {
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose(page))
    }


def test_every_link_leads_somewhere():
    broken = []
    for page in (*TOP.glob("*.md"), *TOP.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", prose(page)):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


@pytest.mark.parametrize(("page", "language"), [("owners.md", "en"), ("own-pictures.md", "en"), ("owners.ru.md", "ru")])
def test_bold_words_are_on_a_screen(page, language):
    """A label may be quoted without what follows its colon or comma, as "Apply" for "Apply: 3"."""
    russian = catalog("ru")._catalog
    strings = [text for text in (russian.values() if language == "ru" else russian) if isinstance(text, str)]
    labels = {*strings, *(re.split("[:,]", text)[0] for text in strings)}
    bold = {" ".join(words.split()) for words in re.findall(r"\*\*([^*]+)\*\*", prose(TOP / "docs" / page))}
    assert bold
    assert bold - labels == set()
