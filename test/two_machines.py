"""Run inside a new network namespace, the robot. It makes a second one, the workstation."""

import os
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.stack import Stack, until
from lang_grounding.nodes.transport import PROFILE_VARIABLES

# The two namespaces reach only each other. Shared memory would get around the link.
for name in ("ROS_LOCALHOST_ONLY", *PROFILE_VARIABLES):
    os.environ.pop(name, None)
os.environ |= {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET", "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4"}
holder = subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE)
until(lambda: Path(f"/proc/{holder.pid}/ns/net").readlink() != Path("/proc/self/ns/net").readlink())
WORKSTATION = ["nsenter", "--target", str(holder.pid), "--net"]


def ip(command, where=()):
    subprocess.run([*where, "ip", *command.split()], check=True)


ip(f"link add robot type veth peer name wire netns {holder.pid}")
# The cut is made at a bridge, so that neither machine sees its own interface go down.
for command in ("add desk type bridge", "set wire master desk", "set wire up"):
    ip(f"link {command}", WORKSTATION)
for number, (device, where) in enumerate([("robot", ()), ("desk", WORKSTATION)], 1):
    for command in (
        f"addr add 192.0.2.{number}/24 dev {device}",
        f"link set {device} up",
        "link set lo up",
    ):
        ip(command, where)
    ip(f"route add 224.0.0.0/4 dev {device}", where)

with Stack(
    Path(sys.argv[1]), ["planner", "simulator"], heartbeat_timeout=4.0, step_duration=0.5
) as stack:
    for name in ("intake", "spans", "inference", "goal"):
        stack.start(name, WORKSTATION)
    assert stack.wait().say("go to the study").status == "ok"
    stack.client.send("patrol the kitchen and the bedroom forever")
    until(lambda: len(stack.actions()) > 2)
    ip("link set wire nomaster", WORKSTATION)
    assert "lost contact" in until(lambda: stack.finals()[1:])[0].message
    time.sleep(2)
    done, heard = len(stack.actions()), len(stack.ready)
    ip("link set wire master desk", WORKSTATION)
    until(lambda: len(stack.ready) > heard and stack.ready[-1].data)
    time.sleep(1)
    assert len(stack.actions()) == done, "the robot moved again by itself"
    stack.client.send("wave")
    assert until(lambda: [news for news in stack.finals() if news.text == "wave"])[0].status == "ok"
