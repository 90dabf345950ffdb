import pytest

from rules.campaign import Settings
from rules.errors import RuleError


@pytest.mark.parametrize(
    "site", ["", "https://example.org/", "http://127.0.0.1:8000/~anne/la%20cour/", "http://[::1]/"]
)
def test_a_site_is_a_folder_on_the_web(site):
    assert Settings(site=site).site == site


@pytest.mark.parametrize(
    "site",
    [
        *("example.org/", "javascript:alert(1)//", "https://example.org", "https://a.org/b c/"),
        *("https://a.org/?b/", "https://a.org/#/", 'https://a.org/"/', "https://me:pw@a.org/"),
        *("https://a.org/\n", f"https://a.org/{'b' * 200}/"),
    ],
)
def test_any_other_address_is_refused_beside_its_field(site):
    with pytest.raises(RuleError, match="site's address") as refusal:
        Settings(site=site)
    assert refusal.value.field == "site"
