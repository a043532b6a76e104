// How the budget is used, and its settings.

/** @import { FormEvent } from 'react' */
/** @import { Overview } from './types.js' */
import { hint } from './controls.js'
import { shelfName, size } from './format.js'
import { useKept, usePage } from './hooks.js'
import { Fragment, h, ui } from './toolkit.js'

/** @param {{overview: Overview}} props */
export function BudgetBar({ overview: { budget, used, tokens, leftOut, shelves } }) {
  const { t } = usePage()
  const figures = t('used', { used: size(used), budget: size(budget), tokens: tokens.toLocaleString('en') })
  const parts = shelves.filter((part) => part.used > 0)
  return h(
    'div',
    { className: 'rfs-budget' },
    h(
      'div',
      { className: 'rfs-bar', role: 'meter', 'aria-label': t('tab.budget'), 'aria-valuenow': used, 'aria-valuemax': budget, 'aria-valuetext': figures },
      // The rest of what is used is the prompt's own heading and notices.
      h('div', { style: { width: `${(100 * used) / budget}%` } }, parts.map((part) =>
        h('span', { key: part.shelf, className: `rfs-${part.shelf}`, title: `${shelfName(t, part.shelf)}: ${size(part.used)}`, style: { width: `${(100 * part.used) / used}%` } }),
      )),
    ),
    h('div', { className: 'rfs-line' }, h('span', { className: 'rfs-grow' }, figures), leftOut > 0 && h('span', { className: 'rfs-caution' }, t('leftOut', { count: leftOut }))),
  )
}

/** @param {{overview: Overview}} props */
export function BudgetSettings({ overview: { budget, overflow } }) {
  const { t, act, editable } = usePage()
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
      h('span', null, t(id), h('span', { className: 'rfs-hint' }, t(`${id}Hint`))),
    )
  return h(
    Fragment,
    null,
    h(
      'form',
      { className: 'rfs-line rfs-setting', onSubmit },
      h('div', { className: 'rfs-grow' }, h('label', { htmlFor: 'rfs-budget' }, t('budget')), hint(t('budgetHint'))),
      h('input', { id: 'rfs-budget', className: 'rfs-input', size: 7, value, disabled: !editable, onChange: (event) => setTyped(event.target.value) }),
      editable && h(ui.Button, { type: 'submit', variant: 'outline', size: 'sm', disabled: typed === undefined }, t('save')),
    ),
    h('fieldset', { className: 'rfs-setting', disabled: !editable }, h('legend', null, t('overflow')), choice('truncate'), choice('drop'), choice('summarize')),
    hint(t('settingsAreGlobal')),
  )
}
