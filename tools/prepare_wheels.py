"""Make the ROS 2 wheels in this virtual environment usable by CMake.

Their export files name the include folders of the machine that built them.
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
