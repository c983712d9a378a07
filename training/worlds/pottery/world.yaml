speaker: hana
names: {kiln_e: [electric kiln], kiln_g: [gas kiln]}
