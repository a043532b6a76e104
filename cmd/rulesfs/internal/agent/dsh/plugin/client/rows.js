// The rows of one tier: its rules, and its folders with theirs.

/** @import { DragEvent, KeyboardEvent as KeyEvent, ReactElement, ReactNode } from 'react' */
/** @import { MenuItem } from '@deepseek-ai/dsh-client-ui-primitives' */
/** @import { Group, Handling, Rule, Shelf } from './types.js' */
import { MoreMenu } from './controls.js'
import { rowKey } from './focus.js'
import { TIERS, lastPart, ruleCount, shelfName, size } from './format.js'
import { useKept, usePage } from './hooks.js'
import { icon } from './icons.js'
import { h } from './toolkit.js'

/** @param {Rule} rule */
export const refOf = ({ scope, name, shelf }) => ({ scope, name, shelf })

/**
 * A row that can go to another tier: by its menu, by a drag, or by the tier's digit.
 * @param {{group: Group, handling: Handling, extras?: Record<string, () => void>, children?: ReactNode}} props
 */
function Movable({ group, handling, extras = {}, children }) {
  const { t, editable } = usePage()
  if (!editable) return h('div', { className: 'rfs-row' }, children)
  const { shelf } = group.rules[0]
  /** @type {MenuItem[]} */
  const items = [
    ...TIERS.map((tier) => ({ id: tier, label: shelfName(t, tier) })),
    { id: 'line', type: 'separator' },
    shelf === 'disabled' ? { id: 'enabled', label: t('enable') } : { id: 'disabled', label: t('disable') },
    ...Object.keys(extras).map((id) => ({ id, label: t(/** @type {'edit' | 'rename'} */ (id)) })),
  ]
  if (group.label !== group.name) items.unshift({ id: 'reach', type: 'label', text: h('span', { className: 'rfs-hint' }, group.label) })
  if (group.rules.every((rule) => rule.own)) items.push({ id: 'delete', label: t('delete'), danger: true })
  const choose = (/** @type {string} */ id) => {
    if (id === 'delete') handling.remove(group)
    else if (id in extras) extras[id]()
    else if (id !== shelf) handling.move(group, /** @type {Shelf} */ (id))
  }
  const row = {
    className: 'rfs-row',
    draggable: true,
    onDragStart(/** @type {DragEvent} */ event) {
      event.dataTransfer.effectAllowed = 'move'
      event.dataTransfer.setData('application/x-rulesfs', group.name) // Firefox starts no drag without data
      setTimeout(handling.drag, 0, group) // Chromium ends a drag whose page changes as it starts
    },
    onDragEnd: () => setTimeout(handling.drag, 0, undefined),
    onKeyDown(/** @type {KeyEvent} */ event) {
      if (/^[0-3]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) choose(`p${event.key}`)
    },
  }
  return h('div', row, children, h(MoreMenu, { label: t('actionsFor', { name: group.label }), items, selectedId: shelf, choose }))
}

/** @param {{rule: Rule, handling: Handling}} props */
function RuleRow({ rule, handling }) {
  const { t, edit, place } = usePage()
  const subject = { place, rule: refOf(rule), kind: rule.kind, own: rule.own }
  const extras = { edit: () => edit(subject), ...(rule.own && { rename: () => edit({ ...subject, focus: 'name' }) }) }
  const remarks = [rule.movedFrom && t('movedFrom', { shelf: shelfName(t, rule.movedFrom) }), rule.reason, rule.elsewhere].filter(Boolean).join(' · ')
  const opener = { type: /** @type {const} */ ('button'), className: 'rfs-opener rfs-rule', 'data-row': rowKey(rule.scope, rule.name), title: rule.name, onClick: extras.edit }
  const summary = h(
    'span',
    { className: 'rfs-line' },
    h('span', { className: 'rfs-name' }, lastPart(rule.name)),
    place.dir && rule.kind !== 'global' && h('span', { className: 'rfs-badge' }, t(`kind.${rule.kind}`)),
    h('span', { className: 'rfs-title' }, rule.title !== rule.name && rule.title),
    rule.state !== 'disabled' && h('span', { className: `rfs-state rfs-${rule.state}` }, t(`state.${rule.state}`)),
    h('span', { className: 'rfs-figure rfs-size' }, size(rule.bytes)),
  )
  return h(
    'li',
    null,
    h(Movable, { group: { name: rule.name, label: rule.name, rules: [rule] }, handling, extras }, h('button', opener, summary, remarks && h('span', { className: 'rfs-reason' }, remarks))),
  )
}

/** @param {{folder: string, rules: Rule[], handling: Handling}} props */
function FolderRow({ folder, rules, handling }) {
  const { t } = usePage()
  const [opened, setOpen] = useKept(`open ${rules[0].shelf}/${folder}`, handling.few)
  const open = opened || handling.searching
  const leftOut = rules.filter((rule) => rule.leftOut).length
  const dormant = rules.filter((rule) => rule.state === 'dormant').length
  const opener = { type: /** @type {const} */ ('button'), className: 'rfs-opener rfs-line', 'data-row': rowKey(rules[0].scope, folder), 'aria-expanded': open, onClick: () => setOpen(!open) }
  const summary = h(
    'button',
    opener,
    icon('chevron'),
    icon('folder', 16),
    h('span', { className: 'rfs-name' }, lastPart(folder)),
    h('span', { className: 'rfs-title' }, handling.searching ? t('matching', { count: rules.length }) : ruleCount(t, rules.length)),
    dormant > 0 && h('span', { className: 'rfs-state rfs-dormant' }, t('dormantCount', { count: dormant })),
    leftOut > 0 && h('span', { className: 'rfs-state rfs-truncated' }, t('leftOut', { count: leftOut })),
    h('span', { className: 'rfs-figure rfs-size' }, size(rules.reduce((sum, rule) => sum + rule.bytes, 0))),
  )
  const label = handling.searching ? t('matchesIn', { rules: ruleCount(t, rules.length), folder }) : folder
  return h('li', null, h(Movable, { group: { name: folder, label, rules }, handling }, summary), open && h(Branch, { folder, rules, handling }))
}

/**
 * A folder's own rules in rank order, and then its subfolders.
 * @param {{folder: string, rules: Rule[], handling: Handling}} props folder is "", or ends in /
 * @returns {ReactElement}
 */
export function Branch({ folder, rules, handling }) {
  /** @type {Map<string, Rule[]>} */
  const byFolder = new Map([[folder, []]])
  for (const rule of rules) {
    const within = rule.name.slice(0, rule.name.indexOf('/', folder.length) + 1) || folder
    if (!byFolder.get(within)?.push(rule)) byFolder.set(within, [rule])
  }
  const [[, direct], ...subfolders] = byFolder
  return h(
    'ul',
    { className: folder ? 'rfs-nested' : undefined },
    direct.map((rule) => h(RuleRow, { key: rowKey(rule.scope, rule.name), rule, handling })),
    subfolders.map(([name, inside]) => h(FolderRow, { key: name, folder: name, rules: inside, handling })),
  )
}
