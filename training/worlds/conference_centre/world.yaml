speaker: visitor
names: {aud: [auditorium], pax_lift: [passenger lift]}
