import gc
import json

import pytest
from filelock import FileLock
from hypothesis import settings

from tests.catalogues import pseudo
from trailodds.games import MODULES
from trailodds.text.languages import Language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# At the usual threshold, looking for cycles among thousands of tests took a sixth of the run.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_addoption(parser):
    about = "Run the browser tests against this checkout, without building and installing a wheel."
    parser.addoption("--checkout", action="store_true", help=about)
    about = "Try this many times as many inputs on each reader."
    parser.addoption("--harder", type=int, default=1, help=about)


@pytest.fixture
def with_example_games(monkeypatch):
    for name in ("high_hand", "pig"):
        monkeypatch.setitem(MODULES, name, f"tests.{name}")


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """Gives a folder that a function has filled, once for all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def folder_of(name, fill):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                folder.mkdir(exist_ok=True)
                fill(folder)
                done.touch()
        return folder

    return folder_of


@pytest.fixture(scope="session")
def pseudo_locale(tmp_path_factory):
    """A folder for TRAILODDS_LOCALE that holds the made-up language."""
    return pseudo.write_pseudo_language(tmp_path_factory.mktemp("locale"))


@pytest.fixture(scope="session")
def pseudo_language(pseudo_locale):
    folder = pseudo_locale / pseudo.CODE
    return Language(
        pseudo.CODE, **json.loads((folder / "language.json").read_bytes()), folder=folder
    )
