(define (problem bh1) (:domain bhouse)
 (:objects rm1 rm2 rm3 parlour landing kitchen porch hall_tbl - loc mrs_pell mr_dunn tomasz - lodger bed1 bed2 bed3 - bed rad1 rad2 rad3 - rad
  blanket1 blanket2 blanket3 grey_coat brown_coat pea_soup leek_soup key1 key2 newspaper umbrella - obj)
 (:init (rob landing) (guest_rm rm1) (guest_rm rm2) (guest_rm rm3) (bed_loc bed1 rm1) (bed_loc bed2 rm2) (bed_loc bed3 rm3) (rad_loc rad1 parlour) (rad_loc rad2 landing) (rad_loc rad3 kitchen)
  (blanket blanket1) (blanket blanket2) (blanket blanket3) (coat grey_coat) (coat brown_coat) (soup pea_soup) (soup leek_soup) (key key1) (key key2)
  (in blanket1 parlour) (in blanket2 landing) (in blanket3 rm3) (in grey_coat porch) (in brown_coat parlour) (in pea_soup kitchen) (in leek_soup kitchen)
  (in key1 hall_tbl) (in key2 kitchen) (in newspaper hall_tbl) (in umbrella porch) (on rad1) (lit parlour) (made bed1))
 (:goal (and)))
