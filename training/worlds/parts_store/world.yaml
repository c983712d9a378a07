speaker: issue_ctr
names: {issue_ctr: [hatch]}
