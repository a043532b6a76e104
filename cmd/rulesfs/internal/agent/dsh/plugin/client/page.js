// The frame of the page: which rules are meant, how a change went, and the list or the editor.

/** @import { MouseEvent as Click } from 'react' */
/** @import { Call, Note, Page, SectionProps, Sessions, Subject } from './types.js' */
import { Switcher, banner, button, hint } from './controls.js'
import { subjectKey } from './drafts.js'
import { Editor } from './editor.js'
import { useFocusKeeper } from './focus.js'
import { lastPart } from './format.js'
import { PageContext, describe, useAnswer, useKept } from './hooks.js'
import { Home } from './home.js'
import { icon } from './icons.js'
import { Pairing } from './pairing.js'
import { Fragment, h, useEffect, useState } from './toolkit.js'

const NOTE_MS = 6000

/**
 * The session in the chat. Later versions of DSH have no `current`.
 * @param {Sessions} sessions
 */
const openSession = ({ current, byId }) => current ?? Object.keys(byId).find((id) => byId[id]?.retainedBy?.mainView)

/** @type {Element | null} */
let lastPressed = null

/**
 * The second half of a double click on a button would act again, or on whatever the first has put under the pointer.
 * @param {Click} event
 */
function ignoreSecondClick(event) {
  const pressed = /** @type {Element} */ (event.target).closest('button')
  if (event.detail < 2) lastPressed = pressed
  if (event.detail < 2 || !lastPressed || (pressed === lastPressed && pressed.ariaExpanded)) return
  event.preventDefault()
  event.stopPropagation()
}

/** @param {SectionProps & {call: Call}} props */
export function RulesPage({ t, useSessions, call }) {
  const session = useSessions(openSession)
  const dir = useSessions((all) => all.byId[openSession(all) ?? '']?.cwd)
  const [reach, setReach] = useKept('reach', 'global')
  const [search, setSearch] = useKept('search', '')
  const [subject, edit] = useKept(`subject ${dir}`, /** @type {Subject | undefined} */ (undefined))
  const [changes, setChanges] = useState(0)
  const [note, setNote] = useState(/** @type {Note | undefined} */ (undefined))
  const onFocus = useFocusKeeper()
  useEffect(() => {
    const timer = note?.tone === 'info' ? setTimeout(setNote, NOTE_MS) : undefined
    return () => clearTimeout(timer)
  }, [note])
  // A failure is about what was on show.
  useEffect(() => setNote((shown) => (shown?.tone === 'error' ? undefined : shown)), [subject, reach])

  const place = reach === 'workspace' && dir ? { dir } : {}
  const { answer: overview, failure } = useAnswer({ call, changes, place }, 'overview', { search })
  const isClosed = overview?.access === 'off' || overview?.access === 'unpaired'
  /** @type {Page} */
  const page = {
    t,
    call,
    place,
    changes,
    edit,
    editable: overview?.access === 'edit' && !overview.noWorkspace,
    async act(action, fields, done) {
      try {
        const answer = await call(action, { ...place, ...fields })
        const { remarks = [] } = answer
        const text = [done?.(answer), ...remarks].filter(Boolean).join('\n')
        setNote(text ? { text, tone: remarks.length > 0 ? 'warn' : 'info' } : undefined)
        return answer
      } catch (cause) {
        setNote({ text: describe(cause), tone: 'error' })
      } finally {
        setChanges((count) => count + 1)
      }
    },
  }

  /** @type {[string, string][]} */
  const reaches = [['global', t('global')], ['workspace', t('workspaceNamed', { name: lastPart(dir ?? '') })]]
  const heading = h(
    'div',
    { className: 'rfs-line' },
    h('h2', { tabIndex: -1 }, t('rules')),
    dir && !isClosed && h(Switcher, { look: 'segments', label: t('reach'), options: reaches, chosen: reach, choose: setReach }),
    h('span', { className: 'rfs-grow' }),
    page.editable && button(t('newRule'), () => edit({ place }), { variant: 'primary', icon: icon('plus') }),
  )
  const body = () => {
    if (failure) return h(Fragment, null, banner('error', failure), hint(t('unreachable')))
    if (overview?.access === 'off') return hint(t('off'))
    if (overview?.access === 'unpaired') return h(Pairing)
    if (overview?.noWorkspace) return hint(t('noWorkspace'))
    return overview && h(Home, { overview, search, setSearch, open: dir && session ? { dir, session } : undefined })
  }
  return h(
    PageContext.Provider,
    { value: page },
    h(
      'div',
      { className: 'rfs', onFocus, onMouseDownCapture: ignoreSecondClick, onClickCapture: ignoreSecondClick },
      h('style', null, STYLE),
      subject && !isClosed ? h(Editor, { key: subjectKey(subject), subject, viewOnly: overview?.access === 'view' }) : h(Fragment, null, heading, body()),
      h('div', { className: 'rfs-note', role: 'status' }, note && banner(note.tone, note.text, button(t('close'), () => setNote(undefined), { variant: 'ghost' }))),
    ),
  )
}
