names: {in_tray: [infeed], gear_md: [medium gear]}
