speaker: kiosk
robot: bot1
