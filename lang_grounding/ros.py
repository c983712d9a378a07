"""The public Python API for programs that use ROS."""

from lang_grounding.nodes.client import Client
from lang_grounding.nodes.outcomes import Interrupted
from lang_grounding.nodes.skills import Skills, Step

__all__ = ["Client", "Interrupted", "Skills", "Step"]
