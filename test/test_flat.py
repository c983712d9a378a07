"""The simulated flat, where things are put down at random."""

from lang_grounding.sim.household import Flat


def test_a_table_with_two_things_has_room_for_a_third(household):
    for _ in range(10):
        scene = Flat(household).scene
        assert scene.add_object(category="thing", parent="dining_table", name="cup") is not None
