names: {cans_a: [downlights a], cans_b: [downlights b], dehum: [dehumidifier]}
