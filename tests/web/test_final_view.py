from kiosk.web import views


def test_a_finished_game_keeps_the_day_on_which_it_ended(monkeypatch):
    times = iter(["2025-03-08T23:59:00+0300", "2025-03-09T00:01:00+0300"])
    monkeypatch.setattr(views, "trusted_time", lambda: next(times))
    ended = views.final_view({"game": "a"}, None)
    assert views.final_view({"game": "a", "names": ["Anna"]}, ended) == {
        "game": "a",
        "names": ["Anna"],
        "day": "2025-03-08",
    }
    assert views.final_view({"game": "b"}, ended)["day"] == "2025-03-09"
