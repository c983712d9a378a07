"""Keeps Fast DDS off shared memory, which a killed process can leave locked for all its peers."""

from collections.abc import MutableMapping
from pathlib import Path

LOOPBACK = Path(__file__).with_name("loopback.xml")
HUMBLE_LOOPBACK = Path(__file__).with_name("loopback_humble.xml")
PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
OWN_SETTINGS = (*PROFILE_VARIABLES, "ROS_DISCOVERY_SERVER", "ROS_STATIC_PEERS")


def avoid_shared_memory(environment: MutableMapping[str, str]) -> None:
    """ROS's settings for one machine add shared memory whatever else is asked, so a profile with
    the same reach takes their place. Discovery that the user has set up is never replaced."""
    environment.setdefault("FASTDDS_BUILTIN_TRANSPORTS", "UDPv4")
    if "fastrtps" not in (environment.get("RMW_IMPLEMENTATION") or _default_rmw()):
        return
    if any(map(environment.get, OWN_SETTINGS)) or Path("DEFAULT_FASTRTPS_PROFILES.xml").exists():
        return
    local_only = environment.get("ROS_LOCALHOST_ONLY") == "1"
    if environment.get("ROS_DISTRO") == "humble":
        if local_only:
            use_profile(environment, HUMBLE_LOOPBACK)
    elif local_only or environment.get("ROS_AUTOMATIC_DISCOVERY_RANGE") == "LOCALHOST":
        use_profile(environment, LOOPBACK)


def use_profile(environment: MutableMapping[str, str], profile: Path) -> None:
    environment.pop("ROS_LOCALHOST_ONLY", None)
    environment["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"
    environment.update(dict.fromkeys(PROFILE_VARIABLES, str(profile)))


def _default_rmw() -> str:
    from rclpy.utilities import get_rmw_implementation_identifier

    return str(get_rmw_implementation_identifier())
