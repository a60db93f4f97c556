from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.box import Box
from tests.browser.cafe import Cafe
from tests.browser.phone import PICTURES, Phone, launch
from tests.browser.staged import StagedBox


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def box(tmp_path, browser):
    box = Box(tmp_path, PICTURES)
    try:
        box.start()
        yield box
    finally:
        box.close()
        print(box.log.read_text())
    assert "Traceback" not in box.log.read_text()


@pytest.fixture
def new_phone(browser, box):
    phones = []

    def new_phone(name, size, locale):
        phones.append(Phone(browser, name, size, locale, PICTURES))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
        assert phone.errors == []
        assert all(url.removeprefix("blob:").startswith(f"http://127.0.0.1:{box.port}/") for url in phone.requests)


@pytest.fixture
def staged():
    with closing(StagedBox()) as box:
        yield box


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def phone(browser, staged, language):
    phone = Phone(browser, language, (390, 720), language, PICTURES)
    with closing(phone.context):
        staged.seat(phone)
        yield phone
    assert phone.errors == []


@pytest.fixture
def cafe(browser):
    cafe = Cafe(Phone(browser, "seats", (320, 454), "en", PICTURES))
    yield cafe
    cafe.phone.context.close()
    cafe.app.close()
    assert cafe.phone.errors == []
