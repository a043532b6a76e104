// Undo: first what it would take back, and then that very change or none.

/** @import { Undoable } from './types.js' */
import { Confirmation, button } from './controls.js'
import { moment } from './format.js'
import { usePage } from './hooks.js'
import { Fragment, h, useState } from './toolkit.js'

export function Undo() {
  const { t, act } = usePage()
  const [next, offer] = useState(/** @type {Undoable | undefined} */ (undefined))
  const opener = button(t('undo'), async () => offer(await act('undoable', {})), { variant: 'ghost', title: t('undoHint') })
  if (!next) return h(Fragment, null, opener)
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
    h('div', { className: 'rfs-effects' }, lines(effects), obstacles.length > 0 && h('div', { className: 'rfs-banner rfs-warn' }, lines(obstacles))),
  )
  return h(Fragment, null, opener, dialog)
}
