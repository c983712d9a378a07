speaker: op_desk
