(define (problem FridayNight) (:domain YouthClub)
 (:objects SportsHall GamesRoom TuckShop Foyer KitStore - Area Jayden Mei Kofi Shannon - Member Football Basketball Volleyball - Ball
  Bib1 Bib2 Bib3 Bib4 - Bib LongCue ShortCue - Cue CheesePizza VeggiePizza - Pizza Crisps - Snack Whistle - Kit FrontDoor SideDoor - Door)
 (:init (BotAt Foyer) (MemberAt Jayden SportsHall) (MemberAt Mei GamesRoom) (MemberAt Kofi TuckShop) (MemberAt Shannon Foyer)
  (KitAt Football SportsHall) (KitAt Basketball KitStore) (KitAt Volleyball Foyer) (KitAt Bib1 KitStore) (KitAt Bib2 KitStore) (KitAt Bib3 SportsHall) (KitAt Bib4 GamesRoom)
  (KitAt LongCue GamesRoom) (KitAt ShortCue KitStore) (KitAt CheesePizza TuckShop) (KitAt VeggiePizza Foyer) (KitAt Crisps TuckShop) (KitAt Whistle KitStore)
  (DoorOf FrontDoor Foyer) (DoorOf SideDoor SportsHall) (Opened FrontDoor) (Closed SideDoor) (Lit Foyer) (Lit GamesRoom))
 (:goal (and)))
