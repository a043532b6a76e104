// Where DSH has no login, a browser must show a code once. It gets a key for that, which goes with each request.

/** @import { FormEvent } from 'react' */
import { hint } from './controls.js'
import { t } from './format.js'
import { usePage } from './hooks.js'
import { div, h, ui, useState, withStorage } from './toolkit.js'

const KEY_ITEM = 'rulesfs.key'

/** @type {string | undefined} for a browser that stores nothing */
let unstoredKey

export const browserKey = () => unstoredKey ?? withStorage((storage) => storage.getItem(KEY_ITEM)) ?? ''

export function Pairing() {
  const { act } = usePage()
  const [code, setCode] = useState('')
  const keep = (/** @type {{key: string}} */ { key }) => {
    withStorage((storage) => storage.setItem(KEY_ITEM, key))
    unstoredKey = withStorage((storage) => storage.getItem(KEY_ITEM)) === key ? undefined : key
    return t('paired')
  }
  const onSubmit = (/** @type {FormEvent} */ event) => {
    event.preventDefault()
    void act('pair', { code }, keep)
  }
  return h(
    'form',
    { className: 'rfs-empty', onSubmit },
    h('h3', null, t('pairTitle')),
    hint(t('pairHint')),
    h('code', null, 'rulesfs pair'),
    div(
      'rfs-line',
      h('input', {
        className: 'rfs-input', size: 32, value: code, spellCheck: false, autoComplete: 'off', 'aria-label': t('code'), placeholder: t('code'),
        onChange: (event) => setCode(event.target.value),
      }),
      h(ui.Button, { type: 'submit', variant: 'primary', size: 'sm' }, t('pair')),
    ),
  )
}
