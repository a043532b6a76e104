// How the budget is used, and its settings.

/** @import { FormEvent } from 'react' */
/** @import { Overview } from './types.js' */
import { hint } from './controls.js'
import { size, t, tierName } from './format.js'
import { useKept, usePage } from './hooks.js'
import { div, fragment, h, span, ui } from './toolkit.js'

/** @param {Overview} overview */
export function budgetBar({ budget, used, tokens, leftOut, tiers }) {
  const figures = t('used', { used: size(used), budget: size(budget), tokens: tokens.toLocaleString('en') })
  const parts = tiers.filter((part) => part.used > 0).map(({ tier, used: bytes }) =>
    h('span', { key: tier, className: `rfs-${tier}`, title: `${tierName(tier)}: ${size(bytes)}`, style: { width: `${(100 * bytes) / used}%` } }),
  )
  const meter = { role: 'meter', 'aria-label': t('tab.budget'), 'aria-valuenow': used, 'aria-valuemax': budget, 'aria-valuetext': figures }
  return div(
    'rfs-budget',
    // The rest of what is used is the prompt's own heading and notices.
    h('div', { className: 'rfs-bar', ...meter }, h('div', { style: { width: `${(100 * used) / budget}%` } }, parts)),
    div('rfs-line', span('rfs-grow', figures), leftOut > 0 && span('rfs-caution', t('leftOut', { count: leftOut }))),
  )
}

/** @param {{overview: Overview}} props */
export function BudgetSettings({ overview: { budget, overflow } }) {
  const { act, editable } = usePage()
  const [typed, setTyped] = useKept('budget', /** @type {string | undefined} */ (undefined))
  const value = typed ?? (budget % 1024 ? `${budget}` : `${budget / 1024}k`)
  const onSubmit = async (/** @type {FormEvent} */ event) => {
    event.preventDefault()
    if (await act('set', { name: 'budget', value }, () => t('settingSaved'))) setTyped(undefined)
  }
  const choice = (/** @type {'truncate' | 'drop' | 'summarize'} */ id) =>
    h(
      'label',
      { className: 'rfs-choice' },
      h('input', { type: 'radio', name: 'rfs-overflow', checked: id === overflow, onChange: () => act('set', { name: 'overflow', value: id }, () => t('settingSaved')) }),
      h('span', null, t(id), span('rfs-hint', t(`${id}Hint`))),
    )
  return fragment(
    h(
      'form',
      { className: 'rfs-line rfs-setting', onSubmit },
      div('rfs-grow', h('label', { htmlFor: 'rfs-budget' }, t('budget')), hint(t('budgetHint'))),
      h('input', { id: 'rfs-budget', className: 'rfs-input', size: 7, value, disabled: !editable, onChange: (event) => setTyped(event.target.value) }),
      editable && h(ui.Button, { type: 'submit', variant: 'outline', size: 'sm', disabled: typed === undefined }, t('save')),
    ),
    h('fieldset', { className: 'rfs-setting', disabled: !editable }, h('legend', null, t('overflow')), choice('truncate'), choice('drop'), choice('summarize')),
    hint(t('settingsAreGlobal')),
  )
}
