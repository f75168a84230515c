# The library of docs/layers.md, checked against the example rules.
map: library.dxf
layers: {"*": hide, A-WALL: wall, A-GLAZ: wall, A-DOOR: door}
xy: true
allow-cut-off: true
exits:
  - {name: Entrance, along: [[10200, 150], [12000, 150]]}
  - {name: Back, along: [[23850, 11000], [23850, 12000]]}
rules: rules.yaml
rooms:
  Meeting room: {use: assembly}
  Children: {use: classroom}
  Lobby: {use: corridor, occupants: 0}
