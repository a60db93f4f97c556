import gettext
import io

from kiosk import i18n
from tools import translations


def test_no_russian_string_is_missing_unfinished_or_stale():
    assert translations.problems() == []


def test_the_compiled_catalogue_says_what_its_source_does():
    fresh = gettext.GNUTranslations(io.BytesIO(translations.compiled()))
    assert {**i18n.catalog("ru")._catalog, "": None} == {**fresh._catalog, "": None}  # But for the header.


def test_russian_plurals_agree():
    i18n.set_language("ru")
    said = [i18n.ngettext("{count} card", "{count} cards", count).format(count=count) for count in (1, 2, 5, 21)]
    assert said == ["1 карта", "2 карты", "5 карт", "21 карта"]
