speaker: gwen
