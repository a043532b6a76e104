// What the plugin remembers of each session between steps.

/** @import { Memory } from './types.js' */

/** @type {WeakMap<object, Memory>} by DSH's session object, so that it goes when the session does */
const memories = new WeakMap()
const noSession = {}

/** @param {object} [session] */
export function memoryOf(session = noSession) {
  const memory = memories.get(session) ?? { steps: 0 }
  memories.set(session, memory)
  return memory
}
