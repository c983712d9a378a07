"""Gives two commands once its input ends, and ends during the first in the named way."""

import signal
import sys
import threading

from lang_grounding.ros import Client

ending, namespace = sys.argv[1:]
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it ignored
robot, moving = Client(namespace), threading.Event()


def on_progress(_):
    if not moving.is_set():
        print("moving", flush=True)
        moving.set()
    if ending == "listener":
        raise ValueError("a fault in the program")


def work():
    robot.execute("go to the attic", on_progress)
    robot.execute("go to the cellar")


sys.stdin.read()
if ending == "return":
    threading.Thread(target=work, daemon=True).start()
    moving.wait()
else:
    work()
