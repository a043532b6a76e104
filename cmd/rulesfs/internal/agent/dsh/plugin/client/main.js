// The Rules page in DSH's Settings. It shows what `rulesfs dsh-panel` answers, and decides nothing.

/** @import { Call, Context } from './types.js' */
import { chinese } from './chinese.js'
import { english } from './english.js'
import { t, translateWith } from './format.js'
import { RulesPage } from './page.js'
import { browserKey } from './pairing.js'
import { h } from './toolkit.js'

/**
 * Returns the way to `rulesfs dsh-panel`.
 * @param {Context} ctx
 * @returns {Call}
 */
function caller({ connection: { rpc } }) {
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

/** @param {Context} ctx */
function register(ctx) {
  ctx.effect(() => ctx.locale.register('rulesfs', { en: english, zh: chinese }))
  translateWith(ctx.locale.bind('rulesfs'))
  const call = caller(ctx)
  const tellLanguage = () => void call('language', {}).catch(() => {})
  ctx.on('locale/change', tellLanguage)
  ctx.on('connection/reset', tellLanguage)
  tellLanguage()
  const section = { name: 'settings.section', id: 'rulesfs', order: 50, locale: 'rulesfs', label: () => t('rules') }
  ctx.slots.inject(section.name, () => guarded(() => ctx.slots.register(section, (props) => h(RulesPage, { ...props, call }))))
}

/**
 * A throw while plugins load would replace the whole of DSH's UI.
 * @param {() => void} body
 */
function guarded(body) {
  try {
    return body()
  } catch (cause) {
    console.error('rulesfs: the Rules page cannot load', cause)
  }
}

/** @param {Context} ctx */
export function apply(ctx) {
  guarded(() => ctx.inject(['slots', 'locale', 'connection'], (scope) => guarded(() => register(scope))))
}
