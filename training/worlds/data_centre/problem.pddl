(define (problem lon2) (:domain dc_ops)
  (:objects rb01 - bot aisle_1 aisle_2 aisle_3 noc spares_room loading_dock - site
    r_a1 r_a2 r_b1 r_c1 - rack srv01 srv02 srv03 srv04 - server crac_1 crac_2 - cooler
    hdd01 hdd02 hdd03 - disk cbl01 cbl02 - cable psu ram_module gpu screwdriver laptop - part
    mei anders yusuf - tech four_tb eight_tb - capacity)
  (:init (bot_loc rb01 noc) (in_gripper rb01 screwdriver)
    (rack_loc r_a1 aisle_1) (rack_loc r_a2 aisle_1) (rack_loc r_b1 aisle_2) (rack_loc r_c1 aisle_3) (rack_locked r_b1)
    (mounted_in srv01 r_a1) (mounted_in srv02 r_a2) (mounted_in srv03 r_b1) (mounted_in srv04 r_c1)
    (is_web srv01) (is_web srv02) (is_database srv03) (is_backup srv04)
    (online srv01) (online srv02) (online srv03) (offline srv04)
    (cooler_loc crac_1 aisle_1) (cooler_loc crac_2 aisle_3) (online crac_1) (offline crac_2)
    (installed hdd01 srv02) (failed hdd01) (disk_size hdd01 four_tb)
    (part_loc hdd02 spares_room) (disk_size hdd02 four_tb) (part_loc hdd03 loading_dock) (disk_size hdd03 eight_tb)
    (part_loc cbl01 spares_room) (is_fibre cbl01) (part_loc cbl02 aisle_2) (is_copper cbl02)
    (part_loc psu loading_dock) (part_loc ram_module spares_room) (installed gpu srv04) (part_loc laptop aisle_3)
    (tech_loc mei noc) (tech_loc anders aisle_2) (tech_loc yusuf loading_dock))
  (:goal (and)))
