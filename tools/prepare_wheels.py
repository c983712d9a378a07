"""Make the ROS 2 wheels in this virtual environment usable by CMake.

Their export files name the include folders of the machine that built them. And activating the
environment has to put it on the paths where ROS looks for packages.
"""

import re
import sys
import sysconfig
from pathlib import Path

import numpy as np

for path in Path(sys.prefix).glob("share/*/cmake/*Export.cmake"):
    text = path.read_text()
    fixed = re.sub(r'/opt/python/[^;"]*/numpy/_?core/include', np.get_include(), text)
    fixed = re.sub(r'/opt/python/[^;"]*/include/python[\d.]+', sysconfig.get_path("include"), fixed)
    if fixed != text:
        path.write_text(fixed)

activate = Path(sys.prefix, "bin", "activate")
for name in ("AMENT_PREFIX_PATH", "CMAKE_PREFIX_PATH"):
    line = f'export {name}="${{{name}:+${name}:}}$VIRTUAL_ENV"\n'
    if line not in activate.read_text():
        activate.write_text(activate.read_text() + line)
