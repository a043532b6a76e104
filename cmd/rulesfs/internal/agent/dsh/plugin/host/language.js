// The language of the user's DSH, for the answers to /rules.

/** @import { Context } from './types.js' */

/** @type {string | undefined} */
let browserLanguage

/**
 * Until the user chooses a language, only the browser knows which one DSH shows.
 * @param {unknown} tag
 */
export const hearLanguage = (tag) => void (browserLanguage = tag === 'zh' ? 'zh' : 'en')

/** @param {Context} ctx */
export function languageOf(ctx) {
  const chosen = ctx.get('settings')?.describe?.().find(({ ns }) => ns === 'locale')?.value?.preference
  return chosen ?? browserLanguage ?? new Intl.DateTimeFormat().resolvedOptions().locale
}
