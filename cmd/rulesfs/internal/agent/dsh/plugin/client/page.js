// The frame of the page: which rules are meant, how a change went, and the list or the editor.

/** @import { Call, Note, Page, SectionProps, Subject } from './types.js' */
import { Switcher, banner, button, hint } from './controls.js'
import { draftKey } from './drafts.js'
import { Editor } from './editor.js'
import { focusLater, rowKey } from './focus.js'
import { lastPart } from './format.js'
import { PageContext, describe, useAnswer, useKept } from './hooks.js'
import { Home } from './home.js'
import { Fragment, h, ui, useEffect, useState } from './toolkit.js'

const NOTE_MS = 6000

/** @param {SectionProps & {call: Call}} props */
export function RulesPage({ t, useSessions, call }) {
  const session = useSessions((all) => all.current)
  const dir = useSessions((all) => all.byId[all.current ?? '']?.cwd)
  const [reach, setReach] = useKept('reach', 'global')
  const [search, setSearch] = useKept('search', '')
  const [subject, edit] = useKept('subject', /** @type {Subject | undefined} */ (undefined))
  const [changes, setChanges] = useState(0)
  const [note, setNote] = useState(/** @type {Note | undefined} */ (undefined))
  useEffect(() => {
    const timer = note && !note.failed ? setTimeout(setNote, NOTE_MS) : undefined
    return () => clearTimeout(timer)
  }, [note])
  // A failure is about what was on show.
  useEffect(() => setNote((shown) => (shown?.failed ? undefined : shown)), [subject, reach])

  const place = reach === 'workspace' && dir ? { dir } : {}
  const { answer: overview, failure } = useAnswer({ call, changes, place }, 'overview', { search })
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
        const text = done?.(answer)
        setNote(text ? { text } : undefined)
        return answer
      } catch (cause) {
        setNote({ text: describe(cause), failed: true })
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
    h('h2', null, t('rules')),
    dir && overview?.access !== 'off' && h(Switcher, { look: 'segments', label: t('reach'), options: reaches, chosen: reach, choose: setReach }),
    h('span', { className: 'rfs-grow' }),
    page.editable && button(t('newRule'), () => edit({ place }), { variant: 'primary', icon: h(ui.IconPlusOutline16, { size: 14 }) }),
  )
  const leave = () => {
    const rule = subject?.rule
    if (rule) focusLater([rowKey(rule.scope, rule.name), rule.shelf ?? ''], true)
    edit(undefined)
  }
  const body = () => {
    if (failure) return h(Fragment, null, banner('error', failure), hint(t('unreachable')))
    if (overview?.access === 'off') return hint(t('off'))
    if (overview?.noWorkspace) return hint(t('noWorkspace'))
    return overview && h(Home, { overview, search, setSearch, open: dir && session ? { dir, session } : undefined })
  }
  return h(
    PageContext.Provider,
    { value: page },
    h(
      'div',
      { className: 'rfs' },
      h('style', null, STYLE),
      subject ? h(Editor, { key: draftKey(subject), subject, viewOnly: overview && overview.access !== 'edit', leave }) : h(Fragment, null, heading, body()),
      h('div', { className: 'rfs-note', role: 'status' }, note && banner(note.failed ? 'error' : 'info', note.text, button(t('close'), () => setNote(undefined), { variant: 'ghost' }))),
    ),
  )
}
