speaker: meg
