// A project's rules: first all of their text and what they cost, and only then the button. And the way back.

import { banner, button, hint, pending, verbatim } from './controls.js'
import { size, t } from './format.js'
import { useAnswer, usePage } from './hooks.js'
import { Fragment, div, fragment, h, useState } from './toolkit.js'

function Review() {
  const { act, editable } = usePage()
  const { answer: preview, failure } = useAnswer('untrusted', {})
  // Trust is for the text that was read, so a change while it is on show is not taken in silence.
  const [read, setRead] = useState('')
  if (!preview) return pending(failure)
  if (!read) setRead(preview.digest)
  if (read && read !== preview.digest) return banner('warn', t('changedSinceShown'), button(t('review'), () => setRead(preview.digest)))
  const trust = () => act('trust', { digest: read }, () => t('trusted'))
  const cost = t('trustCost', { before: size(preview.before), after: size(preview.after), budget: size(preview.budget) })
  return div(
    'rfs-stack rfs-review',
    preview.files.map(({ name, what, text, problem }, i) =>
      h(Fragment, { key: i }, div('rfs-line', h('b', null, name), hint(what)), problem ? hint(problem) : verbatim(name, text)),
    ),
    banner(preview.crowding ? 'warn' : 'info', [cost, preview.crowding].filter(Boolean).join('\n')),
    div('rfs-line', div('rfs-grow', hint(t('trustHint'))), editable && button(t('trust'), trust, { variant: 'primary' })),
  )
}

/** @param {{why: string}} props */
export function Untrusted({ why }) {
  const [reviewed, review] = useState('')
  const open = reviewed === why
  return fragment(banner('warn', why, button(t(open ? 'hide' : 'review'), () => review(open ? '' : why))), open && h(Review))
}

/** @param {{dir: string}} props */
export function Trusted({ dir }) {
  const { act, editable } = usePage()
  return banner('info', t('isTrusted', { dir }), editable && button(t('untrust'), () => act('untrust', { name: dir }, () => t('untrustedNote'))))
}
