# `make demo` and `make test` each do all the set-up that they need.
SHELL := bash
PYTHON ?= python3
VENV := $(CURDIR)/.venv
# ROS 2 counts as sourced if its variables point anywhere but into this checkout.
SOURCED := $(filter-out $(CURDIR)/%,$(subst :, ,$(AMENT_PREFIX_PATH)))
ACTIVATE := source .venv/bin/activate
# The demo and the tests talk to nothing outside this machine.
ROS_SHELL := $(ACTIVATE) && source install/setup.bash && \
	export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST ROS_DOMAIN_ID=$$((RANDOM % 80 + 20)) \
	$(if $(filter humble,$(ROS_DISTRO)),ROS_LOCALHOST_ONLY=1)

# Packages are installed uncompiled, so without cached bytecode every node would start slowly.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup demo test lint clean

setup: .venv/installed
	$(ACTIVATE) && python -m colcon build --cmake-args -Wno-dev -DPython3_EXECUTABLE=$(VENV)/bin/python

.venv/installed: setup.cfg tools/ros-wheels.txt
	$(PYTHON) -m venv $(if $(SOURCED),--system-site-packages) .venv
	.venv/bin/pip install --quiet --no-compile --editable '.[sim]' $(if $(SOURCED),,--requirement tools/ros-wheels.txt)
	$(if $(SOURCED),,.venv/bin/python tools/prepare_wheels.py)
	touch $@

# colcon needs setuptools below 80.
.venv/installed-dev: .venv/installed
	.venv/bin/pip install --quiet --no-compile --editable '.[dev,engines,speech,train]' torch==2.13.0 'setuptools<80'
	touch $@

demo: setup
	$(ROS_SHELL) && python tools/demo.py

# Many processes share few cores, where threads that wait by spinning slow everything down.
test: setup .venv/installed-dev
	$(ROS_SHELL) && OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 python -m pytest

lint: .venv/installed-dev
	$(ACTIVATE) && ruff check . && ruff format --check . && mypy && lint-imports --no-cache

clean:
	rm -rf .venv build install log
