// What the class service tells a teacher's page. classroom/live/views.py makes it.

/**
 * @typedef {object} Task
 * @property {string} id
 * @property {"prediction" | "result" | "check" | "written"} kind
 * @property {string} question
 * @property {number} screen
 * @property {number} results_screen
 * @property {boolean} is_chance
 * @property {number | null} exact
 * @property {string} exact_in_words
 * @property {[number, string][]} rubric
 *
 * @typedef {{ lesson: string, title: string, screens: string[], tasks: Task[] }} Outline
 *
 * @typedef {object} Item
 * @property {string} answer
 * @property {string} reason
 * @property {string} result
 * @property {string[]} attempts
 * @property {boolean} correct
 *
 * @typedef {object} Pupil
 * @property {number} id
 * @property {string} name
 * @property {boolean} online
 * @property {number} screen 0 until their lesson has opened.
 * @property {number[]} visited
 * @property {number} active When they last did anything, by the server's clock.
 * @property {Record<string, Item | undefined>} items
 * @property {Record<string, { rows: number[], answer: string } | undefined>} marks
 * @property {number} total
 *
 * @typedef {object} Found
 * @property {number} answered
 * @property {number} right
 * @property {import("../../common/live_class.js").Pooled[]} pooled
 * @property {number[]} predictions
 * @property {[string, number][]} wrong
 *
 * @typedef {object} Controls
 * @property {number[]} closed
 * @property {boolean} paused
 * @property {boolean} revealed
 * @property {boolean} hints
 * @property {string | null} projected
 * @property {Record<string, Record<string, string> | undefined>} picked
 *
 * @typedef {object} Class
 * @property {string} code
 * @property {string} name
 * @property {boolean} locked
 * @property {number} now
 * @property {Controls} controls
 * @property {Outline} outline
 * @property {Record<string, Found>} found
 * @property {Pupil[]} pupils By name.
 * @property {[number, string][]} claims
 * @property {string | null} problem
 * @property {{ code: string, title: string, pupils: (number | null)[] }[]} tables
 *
 * @typedef {object} Config What the server writes into the page.
 * @property {string} base
 * @property {{ lesson: string, number: number | null, title: string }[]} lessons
 * @property {string[]} joinUrls Where pupils join, with the likeliest first.
 * @property {boolean} isServingComputer
 * @property {boolean} isShared Whether other computers can reach the server.
 * @property {{ name: string, title: string, players: number[] }[]} games Those that can be dealt.
 * @property {number} keepDays
 */

export {};
