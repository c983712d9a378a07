speaker: imke
