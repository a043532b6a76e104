// Why a rule is not whole in the prompt, in the reader's language.

/** @import { Rule, Translate, Words } from './types.js' */
import { english } from './english.js'

const REASON = 'reason.'

/**
 * The words for a reason are under how rulesfs begins it. One that has none is shown as it comes.
 * @param {Translate} t
 * @param {Rule} rule
 */
export function reasonOf(t, { reason, state }) {
  if (!reason || state === 'disabled') return ''
  const key = Object.keys(english).find((start) => start.startsWith(REASON) && (REASON + reason).startsWith(start))
  return key ? t(/** @type {keyof Words} */ (key), { rest: (REASON + reason).slice(key.length).trim() }) : reason
}
