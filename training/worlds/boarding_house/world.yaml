speaker: mrs_pell
