(define (problem unit_9)
  (:domain cellar_ops)
  (:objects
    cb1 - bot
    brewhouse cellar cold_rm keg_wash canning_line taproom yard malt_store qc_lab hop_loft - zone
    keg_14 keg_15 keg_22 keg_40 - keg
    sack_a sack_b - sack
    co2_cylinder yeast_bucket caustic_drum can_pallet hop_bale - stock
    fv1 fv2 fv3 bbt1 mash_tun - tank
    wort_pump glycol_pump cip_pump - pump)
  (:init
    (bot_zone cb1 yard) (forks_empty cb1)
    (route yard malt_store) (route malt_store yard)
    (route malt_store brewhouse) (route brewhouse malt_store)
    (route brewhouse cellar) (route cellar brewhouse)
    (route cellar cold_rm) (route cold_rm cellar)
    (route cold_rm taproom) (route taproom cold_rm)
    (route taproom yard) (route yard taproom)
    (route yard keg_wash) (route keg_wash yard)
    (route keg_wash canning_line) (route canning_line keg_wash)
    (route canning_line cellar) (route cellar canning_line)
    (route cellar qc_lab) (route qc_lab cellar)
    (route canning_line cold_rm) (route cold_rm canning_line)
    (washer_in keg_wash)
    (tank_zone fv1 cellar) (tank_zone fv2 cellar) (tank_zone fv3 cellar)
    (tank_zone bbt1 canning_line) (tank_zone mash_tun brewhouse)
    (vlv_open fv2) (vlv_open mash_tun)
    (pump_zone wort_pump brewhouse) (pump_active wort_pump)
    (pump_zone glycol_pump cold_rm) (pump_active glycol_pump)
    (pump_zone cip_pump keg_wash)
    (stock_zone keg_14 cold_rm) (stout keg_14)
    (stock_zone keg_15 cellar) (lager keg_15)
    (stock_zone keg_22 canning_line) (ipa keg_22)
    (stock_zone keg_40 taproom) (dented keg_40)
    (stock_zone sack_a malt_store) (pale_malt sack_a)
    (stock_zone sack_b yard) (wheat sack_b)
    (stock_zone co2_cylinder yard) (stock_zone yeast_bucket qc_lab)
    (stock_zone caustic_drum keg_wash) (stock_zone can_pallet malt_store)
    (stock_zone hop_bale hop_loft))
  (:goal (and)))
