robot: Dewey
speaker: MsAbara
