speaker: nessa
names: {shop_flr: [chandlery]}
