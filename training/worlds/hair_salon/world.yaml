speaker: dee
names: {mrsbright: [Mrs Bright], mrlowe: [Mr Lowe]}
