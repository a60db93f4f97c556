"""Figures for the end of a run, and no skipped tests. A conftest.py imports these."""

import pytest

FIGURES = pytest.StashKey[list]()


@pytest.fixture
def report(request):
    """Takes a line for the end of the run."""
    return request.config.stash.setdefault(FIGURES, []).append


def pytest_terminal_summary(terminalreporter, config):
    for line in config.stash.get(FIGURES, []):
        terminalreporter.write_line(line)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    result = yield
    if result.skipped:
        result.outcome, result.longrepr = "failed", f"a skipped test is a failure here: {result.longrepr}"
    return result
