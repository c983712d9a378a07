(define (problem lndry_p1) (:domain lndry)
  (:objects wash_rm dry_rm press_rm front_shop load_dock - loc
    wm_01 wm_02 wm_03 - washer dryer_01 dryer_02 - dryer
    hamper lost_found - bin fold_tbl svc_counter rack_01 rack_02 - tbl
    shirt_01 shirt_02 shirt_03 - shirt towel_01 towel_02 - towel sheet_01 sheet_02 - sheet
    trousers duvet tablecloth wool_sweater sock - itm white blue pink black - clr)
  (:init (rob_at front_shop)
    (rec_loc wm_01 wash_rm) (rec_loc wm_02 wash_rm) (rec_loc wm_03 wash_rm) (rec_loc dryer_01 dry_rm) (rec_loc dryer_02 dry_rm)
    (rec_loc hamper load_dock) (rec_loc lost_found front_shop) (rec_loc svc_counter front_shop)
    (rec_loc fold_tbl press_rm) (rec_loc rack_01 press_rm) (rec_loc rack_02 front_shop)
    (in shirt_01 hamper) (in shirt_02 rack_01) (in shirt_03 svc_counter) (color shirt_01 white) (color shirt_02 white) (color shirt_03 blue)
    (in towel_01 wm_01) (in towel_02 fold_tbl) (color towel_01 pink) (color towel_02 white)
    (in sheet_01 hamper) (in sheet_02 dryer_02) (color sheet_01 blue) (color sheet_02 white)
    (in trousers svc_counter) (color trousers black) (in duvet wm_02) (in tablecloth hamper) (in wool_sweater rack_02) (in sock dryer_01)
    (dirty shirt_01) (dirty shirt_03) (dirty sheet_01) (dirty trousers) (dirty tablecloth) (dirty duvet)
    (wet towel_01) (wet sheet_02) (folded towel_02) (pwr_on wm_02) (pwr_on dryer_02) (door_open wm_03) (door_open dryer_01))
  (:goal (and)))
