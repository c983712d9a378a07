speaker: rhona
