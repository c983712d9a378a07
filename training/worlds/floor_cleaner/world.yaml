speaker: canteen
names: {janitor-closet: [cleaning cupboard]}
