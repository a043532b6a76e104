// The rules by tier, with search, and what can be done to some of them at once.

/** @import { DragEvent } from 'react' */
/** @import { Handling, Overview, Rule, Shelf } from './types.js' */
import { Confirmation, button, hint, searchBox } from './controls.js'
import { focusLater, rowKey } from './focus.js'
import { ruleCount, shelfName, size } from './format.js'
import { useKept, usePage } from './hooks.js'
import { icon } from './icons.js'
import { Branch, refOf } from './rows.js'
import { Fragment, h, useState } from './toolkit.js'

/** With more rules than this, folders start closed. */
const FEW_RULES = 20

function EmptyState() {
  const { t, edit, place, editable } = usePage()
  return h(
    'div',
    { className: 'rfs-empty' },
    icon('list', 28),
    h('h3', null, t('emptyTitle')),
    hint(t('emptyHint')),
    editable && button(t('emptyAction'), () => edit({ place })),
    hint(t('emptyImport')),
    h('code', null, 'rulesfs import --split AGENTS.md'),
  )
}

/**
 * @param {Shelf} shelf
 * @param {Handling} handling
 */
function useDropTarget(shelf, { dragged, drag, move }) {
  const [over, setOver] = useState(false)
  if (!dragged || dragged.rules[0].shelf === shelf) return {}
  return {
    'data-over': over,
    onDragOver(/** @type {DragEvent} */ event) {
      event.preventDefault()
      setOver(true)
    },
    onDragLeave: () => setOver(false),
    onDrop(/** @type {DragEvent} */ event) {
      event.preventDefault()
      setOver(false)
      drag(undefined)
      move(dragged, shelf)
    },
  }
}

/**
 * A tier that is within reach of a drag, however long the list.
 * @param {{shelf: Shelf, handling: Handling}} props
 */
function DropZone({ shelf, handling }) {
  const { t } = usePage()
  return h('div', { className: 'rfs-zone', ...useDropTarget(shelf, handling) }, shelfName(t, shelf))
}

/** @param {{use: Overview['shelves'][0], rules: Rule[], handling: Handling}} props */
function ShelfSection({ use: { shelf, count, used }, rules, handling }) {
  const { t } = usePage()
  const [opened, setOpen] = useKept(`open ${shelf}`, true)
  const open = opened || handling.searching
  const figures = used === 0 ? ruleCount(t, count) : `${ruleCount(t, count)} · ${t('inPrompt', { size: size(used) })}`
  const head = { type: /** @type {const} */ ('button'), className: 'rfs-row rfs-opener', 'data-row': shelf, 'aria-expanded': open, onClick: () => setOpen(!open) }
  return h(
    'section',
    { className: 'rfs-shelf', 'aria-label': shelfName(t, shelf), ...useDropTarget(shelf, handling) },
    h('button', head, icon('chevron'), h('i', { className: `rfs-dot rfs-${shelf}` }), h('b', { className: 'rfs-grow' }, shelfName(t, shelf)), h('span', { className: 'rfs-figure' }, figures)),
    open && rules.length > 0 && h(Branch, { folder: '', rules, handling }),
  )
}

/** @param {{overview: Overview, search: string, setSearch(text: string): void}} props */
export function RuleList({ overview, search, setSearch }) {
  const { t, act, editable } = usePage()
  const [dragged, drag] = useState(/** @type {Handling['dragged']} */ (undefined))
  const [doomed, remove] = useState(/** @type {Handling['dragged']} */ (undefined))

  /** @type {Handling} */
  const handling = {
    searching: search !== '',
    few: overview.total <= FEW_RULES,
    dragged,
    drag,
    remove,
    move({ name, label, rules }, to) {
      focusLater(rowKey(rules[0].scope, name), to, rules[0].shelf)
      const done = to === 'enabled' || to === 'disabled' ? t(`${to}Note`, { name: label }) : t('moved', { name: label, shelf: shelfName(t, to) })
      void act('move', { rules: rules.map(refOf), to }, () => done)
    },
  }
  const answer = (/** @type {boolean} */ yes) => {
    remove(undefined)
    if (!yes || !doomed) return
    focusLater(doomed.rules[0].shelf)
    void act('remove', { rules: doomed.rules.map(refOf) }, () => t('deleted', { name: doomed.label }))
  }

  if (overview.total === 0) return h(EmptyState)
  const section = (/** @type {Overview['shelves'][0]} */ use) => {
    const rules = overview.rules.filter((rule) => rule.shelf === use.shelf)
    return (rules.length > 0 || !search) && h(ShelfSection, { key: use.shelf, use, rules, handling })
  }
  return h(
    Fragment,
    null,
    h(
      'div',
      { className: 'rfs-tools' },
      searchBox(t('search'), search, setSearch),
      dragged && h('div', { className: 'rfs-zones' }, overview.shelves.map(({ shelf }) => h(DropZone, { key: shelf, shelf, handling }))),
    ),
    overview.shelves.map(section),
    hint(overview.rules.length === 0 ? t('noMatch') : editable && t('listHint')),
    doomed && h(Confirmation, { title: t('deleteTitle', { name: doomed.label }), description: t('deleteHint', { rules: ruleCount(t, doomed.rules.length) }), verb: t('delete'), answer }),
  )
}
