# The surgery of docs/drawings.md, with all that the drawing does not say.
map: surgery.svg
drawing: true
scale: 50,100:50,900=16
limit: 15
allow-cut-off: true
exits:
  - {name: Front, at: [580, 290], to: [580, 380]}
  - {name: Back, at: [325, 900], to: [375, 900]}
rooms:
  Doctor 1: [150, 200]
  Doctor 2: [150, 400]
  Nurse: [150, 600]
  Treatment: [150, 800]
  Staff room: [460, 800]
