(define (problem film-night) (:domain av-control)
  (:objects hub - controller projector bar_tv - display
    soundbar subwoofer rear_left_speaker rear_right_speaker - audioZone
    led_strip_1 led_strip_2 led_strip_3 - ledStrip bluray_player turntable - player
    projection_screen - screen popcorn_machine drinks_fridge star_ceiling - equipment
    game_console satellite_box laptop_hdmi streaming_stick - source
    purple amber cyan pink warm_white - hue sofa bar poster_wall - landmark)
  (:init (device_is_powered bar_tv) (device_is_powered soundbar) (device_is_powered subwoofer) (device_is_powered led_strip_1) (device_is_powered led_strip_3) (device_is_powered drinks_fridge) (device_is_powered bluray_player)
    (audio_output_is_muted rear_left_speaker) (playback_is_paused turntable)
    (display_shows_source projector streaming_stick) (display_shows_source bar_tv satellite_box)
    (strip_colour_is led_strip_1 purple) (strip_colour_is led_strip_2 amber) (strip_colour_is led_strip_3 cyan)
    (mounted_behind led_strip_1 sofa) (mounted_under led_strip_2 bar) (mounted_above led_strip_3 poster_wall) (mounted_above bar_tv bar) (mounted_under soundbar projection_screen) (mounted_under subwoofer sofa) (mounted_above projector sofa) (mounted_behind drinks_fridge bar)
    (= (volume_percent soundbar) 40) (= (volume_percent subwoofer) 70) (= (volume_percent rear_left_speaker) 25) (= (volume_percent rear_right_speaker) 30)
    (= (brightness_percent led_strip_1) 50) (= (brightness_percent led_strip_2) 20) (= (brightness_percent led_strip_3) 85))
  (:goal (and)))
