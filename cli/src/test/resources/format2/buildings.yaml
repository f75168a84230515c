cell-size: 0.5
floors:                      # in place of `map`
  Ground: |
    ....#...
    ....#...
  First: {map: ["......"], cell-size: 1}
start: [First, 0, 5]
exits:
  - {name: Street, at: [Ground, 0, 0], to: [Ground, 1, 0]}
links:
  - {name: Stair A, from: [First, 0, 0], to: [Ground, 1, 7], length: 9, cost: 1.5}
doors:
  - {name: Kitchen door, along: [[Ground, 0, 4], [Ground, 1, 4]], holds: 1800}
rooms:
  Kitchen: [Ground, 0, 6]
