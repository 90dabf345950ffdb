import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/rules.md", "docs/odds.md"])
def test_the_python_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def test_every_link_between_the_docs_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    targets = [
        page.parent / link
        for page in pages
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert len(targets) > 5
    assert [target for target in targets if not target.exists()] == []
