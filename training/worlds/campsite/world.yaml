speaker: warden
