(define (problem SaturdayShift) (:domain LibraryAssistant)
  (:objects Dewey - Bot MainHall ReadingRoom ChildrensCorner Archive StudyRoom1 StudyRoom2 - Room
    Shelf1 Shelf2 Shelf3 - Shelf CirculationDesk - Desk BookCart - Cart ReturnsBin - Bin
    MobyDick Dracula WorldAtlas Dictionary1 Dictionary2 Book101 Book102 Book103 - Book
    Newspaper Headphones Magnifier DateStamp - Item MsAbara Felix ProfessorLindqvist - Person
    Photocopier Projector ReadingLamp Dehumidifier - Equipment Poetry Mystery Cookery - Genre)
  (:init (BotAt Dewey MainHall) (HolderIn Shelf1 ReadingRoom) (HolderIn Shelf2 ChildrensCorner) (HolderIn Shelf3 Archive)
    (HolderIn CirculationDesk MainHall) (HolderIn BookCart ReadingRoom) (HolderIn ReturnsBin MainHall)
    (StoredOn MobyDick ReturnsBin) (StoredOn Dracula BookCart) (StoredOn WorldAtlas Shelf3)
    (StoredOn Dictionary1 Shelf1) (StoredOn Dictionary2 BookCart) (StoredOn Book101 Shelf1) (StoredOn Book102 Shelf2) (StoredOn Book103 CirculationDesk)
    (StoredOn Newspaper CirculationDesk) (StoredOn Headphones Shelf2) (StoredOn Magnifier Shelf3) (StoredOn DateStamp BookCart)
    (HasGenre Book101 Poetry) (HasGenre Book102 Mystery) (HasGenre Book103 Cookery)
    (IsHardback Dictionary1) (IsPaperback Dictionary2) (IsOverdue MobyDick) (CheckedOut MobyDick) (CheckedOut Book103) (IsDamaged Dracula)
    (IsDusty Shelf3) (IsDusty Shelf1) (IsLocked StudyRoom2)
    (PersonAt MsAbara MainHall) (PersonAt Felix StudyRoom1) (PersonAt ProfessorLindqvist ReadingRoom)
    (EquipmentIn Photocopier MainHall) (EquipmentIn Projector StudyRoom1) (EquipmentIn ReadingLamp ReadingRoom) (EquipmentIn Dehumidifier Archive)
    (IsOn Projector) (IsOn Photocopier))
  (:goal (and)))
