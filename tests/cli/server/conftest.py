import pytest
from serving import served
from support import THEFT, law


@pytest.fixture(scope="session")
def town_law(tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "town.law"
    path.write_text(law(THEFT), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def town(town_law, tmp_path_factory):
    with served(tmp_path_factory.mktemp("town"), "--pack", town_law, "--max-body", 6) as server:
        yield server
