(define (problem summer_season) (:domain ecology_field_station)
 (:objects bunkhouse wet_lab gear_shed jetty meadow_plot bog_plot birch_wood met_mast - location
  cool_box_1 cool_box_2 - cool_box gps_unit sat_phone ph_meter - handheld_device waders soil_auger quadrat first_aid_kit - equipment
  logger_1 logger_2 logger_3 - data_logger trap_a trap_b - live_trap rain_gauge_n rain_gauge_s - rain_gauge generator drying_oven - powered_plant
  sunniva mateo - researcher peat_cores water_samples - contents)
 (:init (rover_is_at_location gear_shed)
  (track_runs_between gear_shed bunkhouse) (track_runs_between gear_shed wet_lab) (track_runs_between bunkhouse wet_lab) (track_runs_between wet_lab jetty) (track_runs_between jetty bog_plot)
  (track_runs_between gear_shed meadow_plot) (track_runs_between meadow_plot bog_plot) (track_runs_between meadow_plot met_mast) (track_runs_between bunkhouse birch_wood) (track_runs_between birch_wood met_mast) (track_runs_between bog_plot met_mast)
  (equipment_is_at_location cool_box_1 bog_plot) (equipment_is_at_location cool_box_2 jetty) (box_is_packed_with cool_box_1 peat_cores) (box_is_packed_with cool_box_2 water_samples)
  (equipment_is_at_location gps_unit bunkhouse) (equipment_is_at_location sat_phone bunkhouse) (equipment_is_at_location ph_meter wet_lab) (equipment_is_at_location waders gear_shed) (equipment_is_at_location soil_auger meadow_plot) (equipment_is_at_location quadrat birch_wood) (equipment_is_at_location first_aid_kit bunkhouse)
  (installed_at_location logger_1 met_mast) (installed_at_location logger_2 bog_plot) (installed_at_location logger_3 jetty) (installed_at_location trap_a meadow_plot) (installed_at_location trap_b birch_wood)
  (installed_at_location rain_gauge_n met_mast) (installed_at_location rain_gauge_s meadow_plot) (installed_at_location generator gear_shed) (installed_at_location drying_oven wet_lab)
  (trap_is_armed trap_b) (plant_is_running generator) (researcher_is_at_location sunniva wet_lab) (researcher_is_at_location mateo bog_plot))
 (:goal (and)))
