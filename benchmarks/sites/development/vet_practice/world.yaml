names:
  theatre: [operating room, surgery]
  kennels: [dog ward]
  cattery: [cat ward]
  pharmacy: [dispensary]
