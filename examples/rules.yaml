# These values are an example, and are those of no building code. Replace each with that of yours.
limit: 45m
common-path: 18m
dead-end: 6m
area-per-person: 10m2
width-per-person: 5mm
stair-width-per-person: 7.5mm
discount-exit: true
min-width: 750mm
single-exit-occupants: 60
exit-separation: 1/3
uses:
  assembly: {area-per-person: 1m2, limit: 32m, common-path: 15m}
  classroom: {area-per-person: 2m2}
  storage: {area-per-person: 30m2}
clauses:
  limit: Example 1.1
  common-path: Example 1.2
  dead-end: Example 1.3
  width-per-person: Example 2.1
  stair-width-per-person: Example 2.2
  discount-exit: Example 2.3
  min-width: Example 2.4
  single-exit-occupants: Example 3.1
  exit-separation: Example 3.2
