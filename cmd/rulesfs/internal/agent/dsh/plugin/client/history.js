// Earlier versions of rules, removed ones too.

/** @import { Past } from './types.js' */
import { button, chevron, hint, pending, verbatim } from './controls.js'
import { moment } from './format.js'
import { useAnswer, usePage } from './hooks.js'
import { Fragment, h, useState } from './toolkit.js'

/** @param {{rule: Past, version: string}} props */
function VersionText({ rule: { scope, name }, version }) {
  const page = usePage()
  const request = { rule: { scope, name }, version }
  const { answer, failure } = useAnswer(page, 'version', request)
  if (!answer) return pending(failure)
  const restore = () => page.act('restore', request, () => page.t('restored', { name }))
  return h('div', { className: 'rfs-stack rfs-version' }, verbatim(name, answer.text), page.editable && button(page.t('restore'), restore))
}

/** @param {{rule: Past}} props */
function Versions({ rule }) {
  const [shown, show] = useState(rule.versions[0].id)
  const version = (/** @type {Past['versions'][0]} */ { id, written }) =>
    h(
      'li',
      { key: id },
      h('button', { type: 'button', className: 'rfs-row rfs-opener', 'aria-expanded': id === shown, onClick: () => show(id === shown ? '' : id) }, chevron(), moment(written)),
      id === shown && h(VersionText, { rule, version: id }),
    )
  return h('ul', { className: 'rfs-nested' }, rule.versions.map(version))
}

export function HistoryTab() {
  const page = usePage()
  const { t } = page
  const { answer, failure } = useAnswer(page, 'history', {})
  const [shown, show] = useState('')
  if (!answer) return pending(failure)
  const entry = (/** @type {Past} */ rule) => {
    const key = `${rule.scope}/${rule.name}`
    return h(
      'li',
      { key },
      h(
        'button',
        { type: 'button', className: 'rfs-row rfs-opener', 'aria-expanded': key === shown, onClick: () => show(key === shown ? '' : key) },
        chevron(),
        h('span', { className: 'rfs-name' }, rule.name),
        page.place.dir && rule.scope === '.' && h('span', { className: 'rfs-badge' }, t('kind.global')),
        rule.removed && h('span', { className: 'rfs-badge' }, t('removed')),
        h('span', { className: 'rfs-grow' }),
        h('span', { className: 'rfs-figure' }, moment(rule.versions[0].written)),
      ),
      key === shown && h(Versions, { rule }),
    )
  }
  return h(Fragment, null, hint(t(answer.rules.length ? 'historyHint' : 'noHistory')), h('ul', null, answer.rules.map(entry)))
}
