from random import Random

import pytest

from kiosk.game import clean_name, name_key
from kiosk.spelling import searchable, unified


@pytest.mark.parametrize(
    "names",
    [
        ("Аня", "Aня", "AHЯ", "А\u0301ня", "Аня\ufe0f", "А\u200bн\u034fя", "Аня \u3164"),
        ("Вера", "Bepa", "Bера", "ВЕРА"),
        ("Tom", "Tоm", "Тom", "TOM", "Ｔｏｍ", "𝐓𝐨𝐦"),
        ("Пётр", "Пëтp", "Петр"),
        ("Мар'яна", "Мар’яна", "Марʼяна"),
        ("Іван K", "Iван К"),
        ("", "\ufe0f", "\u2800"),
    ],
)
def test_names_that_look_the_same_are_one(names):
    assert len(set(map(name_key, names))) == 1


def test_names_that_differ_to_the_eye_stay_apart():
    names = "Tom Том Hata Ната Mark Марк Anna Анна Ahha Bob Вов Zoe Zoë Іра Ира Їра Ганна Ґанна Май Маи 李明 李华 A2 A²"
    assert len(set(map(name_key, names.split()))) == len(names.split())


def test_a_key_of_the_first_rule_leads_to_todays_and_stays_there():
    random, signs = Random(1), "aAbBhHkmMtTeëËіiрРнНвВеёЁяdİßǰ’ʼ -\ufe0f\u034f\u0301\u0308\u3164Ｔ𝐁ﬁ㎒李😀"
    for _ in range(3000):
        name = "".join(random.choices(signs, k=random.randint(1, 8)))
        key = name_key(name)
        assert unified(name.casefold().replace("ё", "е")) == key == unified(key), ascii(name)
        assert name_key(clean_name(name)) == key


@pytest.mark.parametrize(("part", "name"), [("ma", "Emma"), ("ер", "Вера"), ("Aн", "Таня"), ("ет", "Пётр")])
def test_a_part_is_found_in_the_whole(part, name):
    assert searchable(part) in searchable(name)
