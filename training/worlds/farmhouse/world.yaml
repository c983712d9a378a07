speaker: martha
