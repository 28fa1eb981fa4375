import pytest
from debaters import case_of, court
from support import THEFT, pack_of

from lexhorn.agents.debate.hearing import debate


@pytest.fixture(scope="session")
def town():
    return pack_of(THEFT)


@pytest.fixture
def argue(scripted, town):
    """Gives the debate, and the requests that its server had."""

    def run(handler=None, case=None, *, pack=town, models=None, **options):
        server = scripted(handler or court())
        heard = debate(case or case_of(), pack, server.gateway(attempts=2, **(models or {})), **options)
        return heard, server.requests

    return run
