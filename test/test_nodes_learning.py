"""Subgoals, routes and lessons, through real node processes."""

from support import achieves

from benchmarks.stack import Stack, until
from lang_grounding.world.world import BUNDLED


def test_a_bookshelf_is_built(tmp_path):
    with Stack(tmp_path, world="assembly", planning_timeout=30.0) as stack:
        assert stack.wait().say("Build a bookshelf").status == "ok"
        until(lambda: stack.actions()[-1] == "(make_bookshelf robot1)")
        assert achieves(stack.actions(), "(>= (stock bookshelf) 1)", folder=BUNDLED / "assembly")
        assert any("The manual says" in news.message for news in stack.feedback)


def test_a_route_is_driven(tmp_path):
    text = "Turn left at the sofa and go to the end of the hall"
    with Stack(tmp_path, world="corridors") as stack:
        assert len(stack.wait().client.infer(text).subgoals) == 5
        assert stack.say(text).status == "ok"
        assert stack.holds("(robot_at robot1 junction_3)")
        assert "(face robot1 junction_9 north)" in stack.actions()


def test_a_taught_word_outlives_the_nodes(tmp_path):
    with Stack(tmp_path, data_dir=str(tmp_path)) as stack:
        assert stack.wait().say("the fishbowl is the study").status == "learned"
        assert stack.client.teach("zarf", meaning="the towel").status == "learned"
        stack.end("inference")
        stack.start("inference")
        assert stack.say("take the zarf to the fishbowl").status == "ok"
        assert stack.holds("(item_in towel study)")

        assert stack.say("watch me skrump the study").final
        revision = stack.client.update_state(remove_facts=["(light_on study)"]).revision
        until(lambda: stack.states[-1].revision == revision)
        stack.client.infer("wave")  # by its answer, intake has seen the state too
        assert stack.say("done").status == "learned"
        assert stack.client.infer("skrump the hall").pddl_goal == "(not (light_on hall))"
