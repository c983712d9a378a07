(define (problem Weekday) (:domain PetHome)
 (:objects Ground Upper - Level Lounge Kitchen Utility Conservatory Landing Study Bedroom - Room
  Biscuit Rufus - Dog Marmalade Pepper - Cat
  Aquarium_Lamp Aquarium_Filter Heat_Lamp Heated_Bed Water_Fountain Calming_Diffuser Pet_Cam - Plug
  Cat_Flap Dog_Door Catio_Flap - Flap Dog_Feeder Cat_Feeder - Feeder Robot_Vac - Vac Ball_Launcher - Launcher)
 (:init (Room_Level Lounge Ground) (Room_Level Kitchen Ground) (Room_Level Utility Ground) (Room_Level Conservatory Ground) (Room_Level Landing Upper) (Room_Level Study Upper) (Room_Level Bedroom Upper)
  (Pet_Room Biscuit Lounge) (Pet_Room Rufus Kitchen) (Pet_Room Marmalade Bedroom) (Pet_Room Pepper Conservatory) (Ginger Marmalade) (Black Pepper) (Black Rufus)
  (Gadget_Room Aquarium_Lamp Lounge) (Gadget_Room Aquarium_Filter Lounge) (Gadget_Room Pet_Cam Lounge) (Gadget_Room Heat_Lamp Study) (Gadget_Room Heated_Bed Kitchen) (Gadget_Room Water_Fountain Utility) (Gadget_Room Calming_Diffuser Landing)
  (Gadget_Room Cat_Flap Utility) (Gadget_Room Dog_Door Kitchen) (Gadget_Room Catio_Flap Conservatory) (Gadget_Room Dog_Feeder Kitchen) (Gadget_Room Cat_Feeder Utility) (Gadget_Room Ball_Launcher Conservatory)
  (Used_By Dog_Feeder Biscuit) (Used_By Dog_Feeder Rufus) (Used_By Cat_Feeder Marmalade) (Used_By Cat_Feeder Pepper) (Used_By Heated_Bed Rufus)
  (Light_On Lounge) (Light_On Landing) (Plug_On Aquarium_Filter) (Plug_On Aquarium_Lamp) (Plug_On Water_Fountain) (Flap_Locked Dog_Door) (Fed Biscuit) (Fed Pepper) (Vacuumed Study)
  (= (Kibble_Grams Dog_Feeder) 900) (= (Kibble_Grams Cat_Feeder) 350) (= (Age Biscuit) 1) (= (Age Rufus) 12) (= (Age Marmalade) 7) (= (Age Pepper) 3))
 (:goal (and)))
