import pytest
from briefs import law_folder

from lexhorn.adjudicator.docket import open_docket


@pytest.fixture(scope="session")
def law(tmp_path_factory):
    return law_folder(tmp_path_factory.mktemp("law"))


@pytest.fixture
def records(tmp_path):
    """A SQLite docket alone, for the tests that are not about storing."""
    with open_docket(tmp_path / "docket.sqlite") as opened:
        yield opened
