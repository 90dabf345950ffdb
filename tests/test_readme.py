import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/rules.md", "docs/odds.md"])
def test_the_python_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_between_the_docs_leads_somewhere():
    links = [
        (page.parent / path if path else page, anchor)
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for path, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8")
        )
    ]
    assert len(links) > 5
    assert [target for target, _ in links if not target.exists()] == []
    assert [
        (page, anchor) for page, anchor in links if anchor and anchor not in anchors(page)
    ] == []
