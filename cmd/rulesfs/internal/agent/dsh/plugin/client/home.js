// All but the editor: what needs attention, the budget, and the tabs.

/** @import { Overview, Place } from './types.js' */
import { BudgetBar, BudgetSettings } from './budget.js'
import { Switcher, banner, button, folded, hint } from './controls.js'
import { DraftOffers } from './drafts.js'
import { HistoryTab } from './history.js'
import { useKept, usePage } from './hooks.js'
import { RuleList } from './list.js'
import { PromptTab, SessionTab } from './prompt.js'
import { Fragment, h } from './toolkit.js'
import { Trusted, Untrusted } from './trust.js'
import { Undo } from './undo.js'

/** @param {{overview: Overview}} props */
function Attention({ overview: { access, paused, warnings } }) {
  const { t } = usePage()
  const warning = (/** @type {Overview['warnings'][0]} */ { name, message }, /** @type {number} */ i) => h('li', { key: i }, h('b', null, name), `: ${message}`)
  return h(
    Fragment,
    null,
    access === 'view' && banner('info', t('viewOnly')),
    paused && banner('warn', t('paused')),
    h(DraftOffers, {}),
    warnings.length > 0 && banner('warn', folded(t('warnings', { count: warnings.length }), h('ul', null, warnings.map(warning)))),
  )
}

/** @param {{overview: Overview, open?: Place, search: string, setSearch(text: string): void}} props open is the session in the chat */
export function Home({ overview, open, search, setSearch }) {
  const { t, act, place, editable } = usePage()
  const { paused } = overview
  const tabs = {
    list: () => h(RuleList, { overview, search, setSearch }),
    prompt: () => h(PromptTab),
    session: () => h(SessionTab, { open, paused }),
    history: () => h(HistoryTab),
    budget: () => h(BudgetSettings, { overview }),
  }
  const names = /** @type {(keyof typeof tabs)[]} */ (Object.keys(tabs))
  const [tab, setTab] = useKept('tab', names[0])
  return h(
    Fragment,
    null,
    hint(t(place.dir ? 'introWorkspace' : 'introGlobal', { dir: overview.dir })),
    h(Attention, { overview }),
    overview.untrusted && h(Untrusted, { dir: overview.untrusted }),
    overview.trusted && h(Trusted, { dir: overview.trusted }),
    overview.total > 0 && h(BudgetBar, { overview }),
    h(
      'div',
      { className: 'rfs-tabline' },
      h(Switcher, { look: 'tabs', label: t('rules'), options: names.map((id) => /** @type {[string, string]} */ ([id, t(`tab.${id}`)])), chosen: tab, choose: setTab }),
      editable && h(Undo),
      editable && button(t(paused ? 'resume' : 'pause'), () => act('pause', { paused: !paused }), paused ? { variant: 'primary' } : { variant: 'ghost', title: t('pauseHint') }),
    ),
    h('div', { className: 'rfs-stack', role: 'tabpanel', 'aria-label': t(`tab.${tab}`) }, tabs[tab]()),
  )
}
