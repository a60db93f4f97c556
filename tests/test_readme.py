import doctest
import re
from pathlib import Path


def test_the_example_prints_what_it_shows():
    readme = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```pycon\n(.*?)```", readme, re.DOTALL)
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(example, {}, "README.md", None, 0))
    assert result.attempted > 0
    assert result.failed == 0
