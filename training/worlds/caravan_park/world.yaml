speaker: reception
robot: buggy-1
names: {ehu-5: [hookup 5], ehu-6: [hookup 6]}
