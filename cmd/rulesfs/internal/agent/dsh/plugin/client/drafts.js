// What was typed and is not saved yet. It outlives a closed Settings and, where the browser has room, a reload.

/** @import { Draft, Subject } from './types.js' */

const DRAFT_PREFIX = 'rulesfs.draft.'

/** @type {Map<string, Draft>} */
const drafts = new Map()

/** @param {() => void} use */
function withStorage(use) {
  try {
    use()
  } catch {
    // It is full or forbidden; the drafts in memory remain.
  }
}

withStorage(() => {
  for (const [key, text] of Object.entries(localStorage)) if (key.startsWith(DRAFT_PREFIX)) drafts.set(key, JSON.parse(text))
})

/** @param {Subject} subject */
export const draftKey = ({ place, rule }) => DRAFT_PREFIX + (rule ? `${rule.scope}/${rule.name}` : `new:${place.dir ?? ''}`)

export const allDrafts = () => [...drafts.values()]

/** @param {Subject} subject */
export const draftOf = (subject) => drafts.get(draftKey(subject))

/** @param {Draft} draft */
export function keepDraft(draft) {
  drafts.set(draftKey(draft.subject), draft)
  withStorage(() => localStorage.setItem(draftKey(draft.subject), JSON.stringify(draft)))
}

/** @param {Subject} subject */
export function dropDraft(subject) {
  drafts.delete(draftKey(subject))
  withStorage(() => localStorage.removeItem(draftKey(subject)))
}
