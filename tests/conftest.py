import asyncio
import shutil

import pytest
from hypothesis import HealthCheck, settings

from core import Home, open_dictionary
from tests.support import shared

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def warm_home(tmp_path_factory):
    home = Home.at(tmp_path_factory.mktemp("warm"))
    asyncio.run(open_dictionary(home=home))
    return home


@pytest.fixture
def home(tmp_path, warm_home):
    """A new home whose cache has the bundled index, which takes seconds to build."""
    home = Home.at(tmp_path / "home")
    shutil.copytree(warm_home.cache, home.cache)
    yield home
    shutil.rmtree(home.cache, ignore_errors=True)


@pytest.fixture(scope="session")
def english(warm_home):
    return asyncio.run(open_dictionary(home=warm_home))


@pytest.fixture(scope="session")
def enable(tmp_path_factory):
    """The ENABLE list, unfiltered: the reference figures are counted on it."""
    home = Home.at(tmp_path_factory.mktemp("enable"))
    return asyncio.run(open_dictionary(shared("data/enable1.txt"), home=home, hide_slurs=False))
