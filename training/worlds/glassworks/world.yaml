speaker: Irena
