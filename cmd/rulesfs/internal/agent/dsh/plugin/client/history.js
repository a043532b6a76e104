// Earlier texts of rules, removed ones first.

/** @import { Past, Shelf, Version } from './types.js' */
import { button, hint, pending, searchBox, verbatim } from './controls.js'
import { focusLater, rowKey } from './focus.js'
import { moment, shelfName } from './format.js'
import { useAnswer, usePage } from './hooks.js'
import { icon } from './icons.js'
import { Fragment, h, useState } from './toolkit.js'

/** @param {{rule: Past, shelf: Shelf, version: string}} props */
function VersionText({ rule: { scope, name, removed }, shelf, version }) {
  const page = usePage()
  const { t } = page
  const request = { rule: { scope, name }, version }
  const { answer, failure } = useAnswer(page, 'version', request)
  if (!answer) return pending(failure)
  const restore = () => {
    focusLater(rowKey(scope, name))
    void page.act('restore', request, () => t('restored', { name, shelf: shelfName(t, shelf) }))
  }
  const effect = hint(t(removed ? 'comesBackTo' : 'staysIn', { shelf: shelfName(t, shelf) }))
  return h(
    'div',
    { className: 'rfs-stack rfs-version' },
    verbatim(name, answer.text),
    page.editable && h('div', { className: 'rfs-line' }, button(t('restore'), restore), effect),
  )
}

/** @param {{rule: Past, search: string}} props */
function Versions({ rule, search }) {
  const page = usePage()
  const { t } = page
  const { answer, failure } = useAnswer(page, 'versions', { rule: { scope: rule.scope, name: rule.name }, search })
  const [chosen, show] = useState(/** @type {string | undefined} */ (undefined))
  if (!answer) return pending(failure)
  const { shelf, versions } = answer
  if (versions.length === 0) return h('div', { className: 'rfs-version' }, hint(t('sameText')))
  const shown = chosen ?? versions.find(({ unsaved }) => !unsaved)?.id
  const version = (/** @type {Version} */ { id, written, unsaved }) =>
    h(
      'li',
      { key: id },
      h(
        'button',
        { type: 'button', className: 'rfs-row rfs-opener', 'aria-expanded': id === shown, onClick: () => show(id === shown ? '' : id) },
        icon('chevron'),
        moment(written),
        unsaved && h('span', { className: 'rfs-badge' }, t('neverSaved')),
      ),
      id === shown && h(VersionText, { rule, shelf, version: id }),
    )
  return h('ul', { className: 'rfs-nested' }, versions.map(version))
}

export function HistoryTab() {
  const page = usePage()
  const { t } = page
  const [search, setSearch] = useState('')
  const { answer, failure } = useAnswer(page, 'history', { search })
  const [shown, show] = useState('')
  if (!answer) return pending(failure)
  if (answer.total === 0) return hint(t('noHistory'))
  const entry = (/** @type {Past} */ rule) => {
    const key = rowKey(rule.scope, rule.name)
    return h(
      'li',
      { key },
      h(
        'button',
        { type: 'button', className: 'rfs-row rfs-opener', 'data-row': key, 'aria-expanded': key === shown, onClick: () => show(key === shown ? '' : key) },
        icon('chevron'),
        h('span', { className: 'rfs-name' }, rule.name),
        page.place.dir && rule.scope === '.' && h('span', { className: 'rfs-badge' }, t('kind.global')),
        rule.removed && h('span', { className: 'rfs-badge' }, t('removed')),
        h('span', { className: 'rfs-grow' }),
        h('span', { className: 'rfs-figure' }, moment(rule.changed)),
      ),
      key === shown && h(Versions, { rule, search }),
    )
  }
  return h(Fragment, null, searchBox(t('searchHistory'), search, setSearch), hint(t(answer.rules.length > 0 ? 'historyHint' : 'noMatch')), h('ul', null, answer.rules.map(entry)))
}
