# Every parameter, at its default. All nodes read the same file.
/**:
  ros__parameters:
    # A world's folder, or a bundled name.
    world: "household"
    # How a command is split into spans. One of: tagger, t5, clauses.
    span_model: "tagger"
    # How a span is turned into tasks. One of: default, bow, ibm2, llm.
    language_model: "default"
    # The shipped models' encoder: its name on the hub, or a folder with a copy.
    encoder: "sentence-transformers/all-MiniLM-L12-v2"
    # For llm: a hub name, a folder, or the server's model.
    llm_model: "HuggingFaceTB/SmolLM2-360M-Instruct"
    # For llm: an OpenAI-compatible server, up to /v1. Empty: run locally.
    llm_url: ""
    # For llm: how it is prompted. One of: ap-loop, ap-list, full-nl.
    llm_mode: "ap-loop"
    # For llm: what it writes. One of: predicate, pddl.
    llm_notation: "predicate"
    # Folder for what is learned. Empty: the user's data folder for lang_grounding.
    data_dir: ""
    # How sloppy demonstrations may be; higher forgives more detours.
    temperature: 0.005
    # Below this probability of the best task, the robot asks.
    min_confidence: 0.68
    # The robot also asks if the best task leads the next by less.
    min_margin: 0.3
    # Restate each task and wait for a yes before moving.
    confirm: false
    # Take lessons. Those already taken hold either way.
    teaching: true
    # A file that gets a JSON line for each command, its reading and its end. Empty: none.
    log_file: ""
    # What happens to a command that arrives during another. One of: queue, replace, refuse.
    when_busy: "queue"
    # Where speech comes from: topic, microphone, none, or a WAV file's path.
    audio_source: "topic"
    # Its number, or part of its name. Empty: the default one.
    microphone: ""
    # A Whisper model's hub name or folder.
    speech_model: "openai/whisper-base"
    # If set, speech must open with it, unless it is a stop.
    wake_word: ""
    # The low-level planner: kairos, or an installed unified-planning engine.
    engine: "kairos"
    # Where a hard goal's subgoals come from: the domain's preconditions, manual.txt, or both. One
    # of: all, regression, manual, none.
    subgoals: "all"
    # Seconds allowed for each plan.
    planning_timeout: 10.0
    # Seconds a step may take before it is cancelled.
    step_timeout: 120.0
    # Seconds to wait for world_state to show a finished step.
    observation_timeout: 1.0
    # Times that a failed step is tried again where the robot stands.
    max_retries: 1
    # New plans allowed per subgoal after a failure or a change.
    max_replans: 3
    # Seconds allowed for understanding a command.
    inference_timeout: 30.0
    # Seconds a command is held while the nodes or the robot start.
    startup_timeout: 60.0
    # Seconds of silence after which a node counts as dead.
    heartbeat_timeout: 3.0

/**/simulator_node:
  ros__parameters:
    # Seconds that a simulated step takes.
    step_duration: 0.1

/**/nav2_bridge_node:
  ros__parameters:
    # Passed to Nav2. Empty: its default.
    behavior_tree: ""
    # Nav2's action.
    action_type: "nav2_msgs/action/NavigateToPose"
