(define (problem flat_4c) (:domain home_sim)
  (:objects living_room_0 kitchen_0 bedroom_1 bedroom_2 bathroom_0 hallway_0 balcony_0 - room
    sofa_12 coffee_table_7 countertop_3 nightstand_9 bed_21 fridge_5 wardrobe_8 trash_can_2 laundry_hamper_6 - furniture
    mug_31 mug_32 mug_33 - mug towel_41 towel_42 - towel pillow_51 - pillow
    remote_control_60 cellphone_61 eyeglasses_62 keys_63 milk_64 sweater_65 frying_pan_66 banana_peel_67 - thing
    lamp_70 lamp_71 - lamp tv_72 kettle_73 radiator_74 - switchable dana grandpa leo - resident)
  (:init (agent_in hallway_0) (handempty)
    (furniture_in sofa_12 living_room_0) (furniture_in coffee_table_7 living_room_0) (furniture_in countertop_3 kitchen_0)
    (furniture_in nightstand_9 bedroom_1) (furniture_in bed_21 bedroom_1) (furniture_in fridge_5 kitchen_0)
    (furniture_in wardrobe_8 bedroom_2) (furniture_in trash_can_2 kitchen_0) (furniture_in laundry_hamper_6 bathroom_0)
    (surface sofa_12) (surface coffee_table_7) (surface countertop_3) (surface nightstand_9) (surface bed_21)
    (container fridge_5) (container wardrobe_8) (container trash_can_2) (container laundry_hamper_6)
    (closed fridge_5) (open wardrobe_8) (closed trash_can_2) (open laundry_hamper_6)
    (ontop mug_31 coffee_table_7) (ontop mug_32 countertop_3) (ontop mug_33 nightstand_9) (yellow mug_31) (blue mug_32) (blue mug_33)
    (dirty mug_33) (clean mug_31) (clean mug_32) (ontop towel_41 bed_21) (inside towel_42 wardrobe_8) (striped towel_41) (yellow towel_42) (dirty towel_41) (clean towel_42)
    (ontop pillow_51 sofa_12) (ontop remote_control_60 sofa_12) (ontop cellphone_61 nightstand_9) (ontop eyeglasses_62 countertop_3)
    (ontop keys_63 coffee_table_7) (ontop milk_64 countertop_3) (ontop sweater_65 bed_21) (ontop frying_pan_66 countertop_3) (dirty frying_pan_66) (ontop banana_peel_67 coffee_table_7)
    (device_in lamp_70 living_room_0) (device_in lamp_71 bedroom_1) (device_in tv_72 living_room_0) (device_in kettle_73 kitchen_0) (device_in radiator_74 bedroom_2)
    (toggled_off lamp_70) (toggled_on lamp_71) (toggled_on tv_72) (toggled_off kettle_73) (toggled_off radiator_74)
    (resident_in dana living_room_0) (resident_in grandpa balcony_0) (resident_in leo bedroom_2))
  (:goal (and)))
