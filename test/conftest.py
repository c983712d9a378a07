import os
from pathlib import Path

import pytest

from lang_grounding import Pipeline, load_world

# Whoever starts the tests, their nodes talk to nothing outside this machine.
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ["ROS_DOMAIN_ID"] = str(20 + os.getpid() % 80)
if os.environ.get("ROS_DISTRO") == "humble":
    os.environ["ROS_LOCALHOST_ONLY"] = "1"


def pytest_addoption(parser):
    parser.addoption("--shared", default="../shared", help="the folder with public data sets")


@pytest.fixture(scope="session")
def shared(request):
    folder = request.config.rootpath / request.config.getoption("--shared")
    if not (folder / "data").is_dir():
        pytest.skip(f"the public data sets are not in {folder}; pass --shared")
    return folder.resolve()


@pytest.fixture(scope="session", autouse=True)
def own_data_folder(tmp_path_factory):
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def household():
    return load_world("household")


@pytest.fixture(scope="session")
def cleanup():
    return load_world("cleanup")


@pytest.fixture(scope="session")
def pipeline(household, own_data_folder):
    return Pipeline(household)


@pytest.fixture
def make_world(tmp_path):
    """Write a world's files and give its folder."""

    def make(domain, problem, **others):
        folder = Path(tmp_path, "site")
        folder.mkdir(exist_ok=True)
        files = {"domain.pddl": domain, "problem.pddl": problem}
        for name, text in (files | {n.replace("_", "."): t for n, t in others.items()}).items():
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return folder

    return make
