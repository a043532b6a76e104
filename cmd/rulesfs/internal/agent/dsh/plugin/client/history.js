// Earlier texts of rules, and Undo.

/** @import { Past, Tier, Undoable, Version } from './types.js' */
import { Confirmation, button, hint, pending, searchBox, toggle, verbatim } from './controls.js'
import { moment, rowKey, t, tierName } from './format.js'
import { focusLater, useAnswer, usePage } from './hooks.js'
import { div, fragment, h, span, useState } from './toolkit.js'

/** @param {{rule: Past, tier: Tier, version: string}} props */
function VersionText({ rule: { scope, name, removed }, tier, version }) {
  const { act, editable } = usePage()
  const request = { rule: { scope, name }, version }
  const { answer, failure } = useAnswer('version', request)
  if (!answer) return pending(failure)
  const restore = () => {
    focusLater(rowKey(request.rule))
    void act('restore', request, () => t('restored', { name, tier: tierName(tier) }))
  }
  const effect = hint(t(removed ? 'comesBackTo' : 'staysIn', { tier: tierName(tier) }))
  return div('rfs-stack rfs-version', verbatim(name, answer.text), editable && div('rfs-line', button(t('restore'), restore), effect))
}

/** @param {{rule: Past, search: string}} props */
function Versions({ rule, search }) {
  const { answer, failure } = useAnswer('versions', { rule: { scope: rule.scope, name: rule.name }, search })
  const [chosen, show] = useState(/** @type {string | undefined} */ (undefined))
  if (!answer) return pending(failure)
  const { tier, versions } = answer
  if (versions.length === 0) return div('rfs-version', hint(t('sameText')))
  const shown = chosen ?? versions.find(({ unsaved }) => !unsaved)?.id
  const version = (/** @type {Version} */ { id, written, unsaved }) => {
    const open = id === shown
    const head = toggle({ open, onClick: () => show(open ? '' : id) }, moment(written), unsaved && span('rfs-badge', t('neverSaved')))
    return h('li', { key: id }, head, open && h(VersionText, { rule, tier, version: id }))
  }
  return h('ul', { className: 'rfs-nested' }, versions.map(version))
}

export function HistoryTab() {
  const { place } = usePage()
  const [search, setSearch] = useState('')
  const { answer, failure } = useAnswer('history', { search })
  const [shown, show] = useState('')
  if (!answer) return pending(failure)
  if (answer.total === 0) return hint(t('noHistory'))
  const entry = (/** @type {Past} */ rule) => {
    const row = rowKey(rule)
    const open = row === shown
    const head = toggle(
      { open, row, onClick: () => show(open ? '' : row) },
      span('rfs-name', rule.name),
      place.dir && rule.scope === '.' && span('rfs-badge', t('kind.global')),
      rule.removed && span('rfs-badge', t('removed')),
      span('rfs-grow'),
      span('rfs-figure', moment(rule.changed)),
    )
    return h('li', { key: row }, head, open && h(Versions, { rule, search }))
  }
  return fragment(searchBox(t('searchHistory'), search, setSearch), hint(t(answer.rules.length > 0 ? 'historyHint' : 'noMatch')), h('ul', null, answer.rules.map(entry)))
}

/** First what it would take back, and then that very change or none. */
export function Undo() {
  const { act } = usePage()
  const [next, offer] = useState(/** @type {Undoable | undefined} */ (undefined))
  const opener = button(t('undo'), async () => offer(await act('undoable', {})), { variant: 'ghost', title: t('undoHint') })
  if (!next) return fragment(opener)
  const { step, time, effects, obstacles, refused } = next
  const answer = (/** @type {boolean} */ yes) => {
    offer(undefined)
    if (yes && refused) void act('skip', { step }, () => t('skipped'))
    else if (yes) void act('undo', { step }, (done) => (done.effects.length > 0 ? [t('undone'), ...done.effects].join('\n') : ''))
  }
  const lines = (/** @type {string[]} */ texts) => h('ul', null, texts.map((text, i) => h('li', { key: i }, text)))
  const dialog = h(
    Confirmation,
    {
      title: t(refused ? 'cannotUndoTitle' : 'undoTitle'),
      description: [time && t('undoTime', { time: moment(time) }), t(refused ? 'skipHint' : 'undoLead')].filter(Boolean).join(' '),
      verb: t(refused ? 'skip' : 'takeBack'),
      answer,
    },
    div('rfs-effects', lines(effects), obstacles.length > 0 && div('rfs-banner rfs-warn', lines(obstacles))),
  )
  return fragment(opener, dialog)
}
