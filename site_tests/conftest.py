import pytest
from hypothesis import settings

from rules.book import BOOK
from rules.engine import Campaign

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture
def campaign():
    """The default book. `campaign.changed({...})` tunes it."""
    return Campaign(BOOK)
