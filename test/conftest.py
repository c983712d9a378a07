import os
from pathlib import Path

import pytest

from lang_grounding import Pipeline, load_world

try:
    from benchmarks.stack import keep_ros_local

    keep_ros_local()
except ImportError:
    collect_ignore_glob = ["test_nodes*.py"]


def pytest_report_header():
    if "collect_ignore_glob" in globals():
        return "ROS 2 or the workspace is not sourced, so test_nodes*.py are left out"
    return []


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


@pytest.fixture
def stack(running):
    """A module's `running` nodes, stopped and with the world as it began."""
    running.client.stop()
    running.reset()
    return running
