import pytest

from kiosk.gallery.pictures import scenes, staged
from kiosk.gallery.scenes_settings import in_a_cafe
from tests.ui.test_layout import text_faults

NAMES = {"Щ" * 40: "Щ" * 40, "Кофейня «Шесть шишек» на Большой Широкой": "Широкой", "☕ Q": "Q"}


@pytest.mark.parametrize("scene", ["home", "idle-attract", "sheet", "result-shared"])
def test_a_long_or_odd_name_fits(scene):
    for name, shown in NAMES.items():
        page = staged(in_a_cafe(name, scenes()[scene]), "ru").host.page
        assert any("".join(words.text.split()).endswith(shown) and "•" not in words.text for words in page.words)
        assert list(text_faults(page)) == []
