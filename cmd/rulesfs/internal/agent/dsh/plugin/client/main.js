// The Rules page in DSH's Settings. It shows what `rulesfs dsh-panel` answers, and decides nothing.

/** @import { Context } from './types.js' */
import { caller } from './call.js'
import { chinese } from './chinese.js'
import { english } from './english.js'
import { RulesPage } from './page.js'
import { h } from './toolkit.js'

/** @param {Context} ctx */
function register(ctx) {
  ctx.effect(() => ctx.locale.register('rulesfs', { en: english, zh: chinese }))
  const t = ctx.locale.bind('rulesfs')
  const call = caller(ctx, t)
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
