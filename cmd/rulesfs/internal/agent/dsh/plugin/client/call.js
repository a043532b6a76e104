// The way from the page to `rulesfs dsh-panel`.

/** @import { Call, Context, Translate } from './types.js' */
import { browserKey } from './pairing.js'

/**
 * @param {Context} ctx
 * @param {Translate} t
 * @returns {Call}
 */
export function caller({ connection: { rpc } }, t) {
  /** @type {((action: string, page: object) => ReturnType<typeof rpc.call>)[]} each version of DSH has one; the last that worked is first */
  let routes = [(action, page) => rpc.call('/api', 'rulesfs', { action, page }), (action, page) => rpc.call('/rulesfs', action, page)]
  return async (action, fields) => {
    const page = { ...fields, key: browserKey(), language: t('language') }
    const [first, second] = routes
    const result = await first(action, page).catch(async (cause) => {
      const answer = await second(action, page).catch(() => Promise.reject(new Error(t('noAnswer', { cause: cause.message }))))
      routes = [second, first]
      return answer
    })
    if (!result.ok) throw new Error(t('noAnswer', { cause: result.error.message }))
    if (result.value.error) throw new Error(result.value.error)
    return result.value
  }
}
