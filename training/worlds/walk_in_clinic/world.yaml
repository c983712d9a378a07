speaker: nurse_amara
