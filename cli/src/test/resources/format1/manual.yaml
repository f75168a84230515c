map: |            # or a path, relative to this file
  #######
  ...~...
  #.....#
  #######
legend: {"~": 3}
start: [2, 1]
cell-size: 0.5
exits:
  - name: Yard
    at: [1, 6]
    failure: 0.1
    directions: Cross to the gate.
  - [1, 0]
threats:
  - {at: [1, 1], speed: 0.2, delay: -1}
