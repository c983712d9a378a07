(define (problem cottage_morning) (:domain farm_cottage)
 (:objects kitchen back_kitchen parlour attic porch dairy - room table side_table dresser - furniture churn butter_churn bread_crock - vessel
  jug milk_jug teapot egg_basket log_basket matches almanac torch spectacles letter - item bess moss - dog maud owen - person)
 (:init (robot_in kitchen) (located table kitchen) (located dresser back_kitchen) (located side_table parlour) (located churn dairy) (located butter_churn dairy) (located bread_crock kitchen)
  (located bess porch) (located moss kitchen) (located maud parlour) (located owen dairy)
  (on milk_jug table) (on teapot table) (on letter table) (on egg_basket table) (on jug dresser) (on matches dresser) (on torch dresser) (on log_basket dresser) (on almanac side_table) (on spectacles side_table)
  (under letter teapot) (behind matches jug) (beside torch log_basket) (behind spectacles almanac) (beside milk_jug egg_basket)
  (light_on kitchen) (light_on attic) (curtains_drawn parlour) (lid_on churn))
 (:goal (and)))
