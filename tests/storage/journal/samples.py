"""Checks a data folder against what a released version printed of it."""

import json

from tests.cli.running import updown


def holds_all_of(printed, expected):
    """Tell whether each record has all of its expected one. A later release may add keys."""
    return all(old.items() <= new.items() for new, old in zip(printed, expected, strict=True))


def check_prints_as_released(capsys, folder, sample):
    runs = [updown(capsys, "games", "--json", *flags, "--data-dir", folder) for flags in ((), ("--current",))]
    assert [(ran.status, ran.err) for ran in runs] == [(0, "")] * 2
    expected = [json.loads(line) for line in (sample / "games.jsonl").read_text().splitlines()]
    assert holds_all_of(runs[0].records + runs[1].records, expected)
    (scores,) = updown(capsys, "scores", "--json", "--data-dir", folder).records
    assert holds_all_of(scores, json.loads((sample / "scores.json").read_text()))
