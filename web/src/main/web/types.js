/**
 * Types of the JSON exchanged with the server. Results use the command line's schema.
 *
 * @typedef {string | Tree | Array<Value>} Value
 * @typedef {{[key: string]: Value}} Tree A scenario file, with text for every scalar.
 * @typedef {(string | number)[]} Position A row and a column, after a floor's name if there is one.
 * @typedef {{floor: string, row: number, col: number}} MapPoint
 *
 * @typedef {object} Floor
 * @property {string} name
 * @property {[number, number][]} corners
 * @property {[number, number]} cells
 * @property {boolean} hasPicture
 * @property {boolean} hasScale
 * @property {[number, number][] | null} world The X and Y of its top left, bottom left and top right corners.
 *
 * @typedef {object} Entry One element of a scenario, with the positions that the server parsed in it.
 * @property {string} key
 * @property {string | null} ownerFloor
 * @property {string} name
 * @property {Value} value
 * @property {[floor: string, first: number, second: number][]} positions
 *
 * @typedef {object} State
 * @property {string} directory
 * @property {string} [id] That of the open plan.
 * @property {{file: string, name: string}[]} [recent] While no plan is open.
 * @property {string[]} missing The files that `tree` names, but that cannot be read.
 * @property {string} [file] The path that opens it again.
 * @property {string} [earlier] The path of earlier work on a map of the same name.
 * @property {string} [name] Missing while no plan is open.
 * @property {Tree} tree
 * @property {Entry[]} entries Those of `tree`.
 * @property {string} base The version of the file that `tree` was derived from.
 * @property {Tree} saved The last content of the file that could be read.
 * @property {string} version That of `saved`.
 * @property {string} fileError Why the file cannot be read now; empty if it can.
 * @property {boolean} exists
 * @property {number} revision
 *
 * @typedef {{cell: Position, distance: number, exit: string}} Farthest
 *
 * @typedef {{action: string, option?: string, value?: string}} Fix
 * @typedef {{kind?: string, description: string, cell?: Position, name?: string, fixes?: Fix[]}} Finding
 *
 * @typedef {{name: string, clearWidth?: number | null}} Opening
 *
 * @typedef {object} SurveyRoom
 * @property {string} name
 * @property {string} [label]
 * @property {string} [use]
 * @property {number} area
 * @property {boolean} [protected]
 * @property {number} [occupants]
 * @property {number | null} [commonPath]
 * @property {Farthest | null} farthest
 * @property {number | null} leaveBy
 * @property {boolean | null} [passed]
 *
 * @typedef {object} Survey
 * @property {string} unit
 * @property {number} cutOff
 * @property {number} caught
 * @property {number} overLimit
 * @property {number} [ignored]
 * @property {number} [excused]
 * @property {number} [furniture]
 * @property {Farthest | null} farthest
 * @property {boolean} [passed]
 * @property {Finding[]} [reasons]
 * @property {Finding[]} [accepted]
 * @property {Finding[]} [findings] Those that need no limit.
 * @property {string} [advice]
 * @property {{cell: Position}[]} cutOffRegions
 * @property {{cell: Position}[]} caughtRegions
 * @property {{cell: Position, leaveBy: number} | null} [leastLeaveBy]
 * @property {string[][]} [sharedRooms]
 * @property {(Opening & {serves: number, occupants?: number})[]} exits
 * @property {Opening[]} [doors]
 * @property {Opening[]} [links]
 * @property {SurveyRoom[]} [rooms]
 * @property {{cell: Position, passed: boolean}[]} [checks]
 * @property {{distance: number, waypoints: Position[]} | null} [commonPath]
 * @property {{name: string, farthest: Farthest | null, newlyCutOff: number, newlyCaught: number, overLimit: number}[]} [loseEach]
 * @property {{name: string, area: number}[]} [fireEach]
 *
 * @typedef {object} Escape
 * @property {"escaped"} status
 * @property {string} exit
 * @property {number} distance
 * @property {number} time
 * @property {number | null} margin
 * @property {Position[]} waypoints
 * @property {{link?: string, to?: Position, distance: number}[]} legs
 * @property {string | null} directions
 *
 * @typedef {Escape | {status: "no-exit" | "cut-off" | "caught", refuge?: {cell: Position, until: number | null}}} Route
 *
 * @typedef {object} Risk
 * @property {number} escapeProbability
 * @property {{name: string, failure: number, distance: number | null, useProbability: number}[]} exits
 *
 * @typedef {{name: string, at: Position, ends: Position[], thickness: number}} DetectedDoor
 *
 * @typedef {{name: string, count: number, role: string, suggestedRole: string, description: string}} Layer
 *
 * @typedef {object} RoomArea
 * @property {string} name
 * @property {string} label
 * @property {boolean} isInModel
 * @property {number} area
 * @property {number | null} occupants
 * @property {Position} at
 * @property {[number, number][]} polygon
 *
 * @typedef {object} Areas Those of one floor, with outlines of rows and columns.
 * @property {RoomArea[]} rooms
 * @property {{at: Position, polygon: [number, number][]}[]} unjudged
 *
 * @typedef {object} Marks
 * @property {Position | null} start
 * @property {{name: string, at: Position, closed: boolean}[]} exits
 * @property {DetectedDoor[]} doors
 * @property {{name: string, ends: Position[]}[]} stairs Those of a building model.
 * @property {{text: string, cell: Position}[]} doorProblems
 *
 * @typedef {object} EvacuationResult
 * @property {number} evacuated
 * @property {number} caught
 * @property {number} cutOff
 * @property {boolean} passed
 * @property {Finding[]} [reasons]
 * @property {Finding[]} [accepted]
 * @property {{count: number, median: number | null, p95: number}} [runs]
 * @property {{cell: Position, aset: number, rset: number} | null} leastMargin
 * @property {{cell: Position}[]} [caughtAt]
 * @property {{cell: Position}[]} [cutOffAt]
 * @property {{name: string, evacuationTime: number | null, caught: number, cutOff: number}[]} [loseEach]
 * @property {string} model
 *
 * @typedef {object} Evacuation
 * @property {EvacuationResult} result
 * @property {string} headline
 * @property {{name: string, cell: Position, clearWidth: number, maxLength: number, maxWait: number}[]} queues The main ones.
 * @property {string | null} widening
 * @property {number | null} timeLimit
 * @property {number} endTime When the last person is out or caught.
 * @property {boolean} isSampled Whether a frame has only some of the people.
 * @property {string} plot An SVG element.
 *
 * @typedef {"standing" | "walking" | "queuing" | "caught" | "cut-off"} Activity
 *
 * @typedef {object} Frame One floor of an evacuation at one time.
 * @property {[row: number, col: number, activity: Activity][]} people
 * @property {{cell: Position, length: number}[]} queues
 *
 * @typedef {object} Answer
 * @property {undefined} error
 * @property {Floor[]} floors
 * @property {Survey} survey
 * @property {Route | null} route
 * @property {Risk | null} risk
 * @property {string[]} notes
 * @property {number | null} limit
 * @property {boolean} isCheck Whether the survey has a verdict.
 * @property {boolean} hasRules Whether more is checked than one travel distance for all floor.
 * @property {Record<string, number | undefined>} rules The general value of each rule that is in effect, by key.
 * @property {string[]} uses Those that have rules of their own.
 * @property {Record<string, string>[]} checkRows For each of the survey's checks, its text by column heading; none with only a limit.
 * @property {boolean} isImperial Whether to print feet; all values are metric.
 * @property {number | null} cellSize
 * @property {number} delay
 * @property {number} longestWalk The time from the farthest point.
 * @property {number} stamp It changes when a map's file does.
 * @property {boolean} isModel
 * @property {boolean} hasLockedDoors
 * @property {{endTime: number, criticalTime: number | null} | null} fire
 * @property {{floor: string, ends: [number, number][], metres: number}[]} scales
 * @property {{colours: "distance" | "leave-by" | "rset" | "margin", most: number, stops: string[]}} scale
 * @property {Marks} marks
 * @property {Evacuation | null} evacuation
 * @property {string} evacuationError Why a requested evacuation is missing; otherwise empty.
 *
 * @typedef {{error: string, floors: Floor[]}} ErrorResponse
 */
export {};
