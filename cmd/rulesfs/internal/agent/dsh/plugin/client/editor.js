// Writing, reading and renaming one rule.

/** @import { KeyboardEvent as KeyEvent } from 'react' */
/** @import { Draft, Ref, Shelf, Subject } from './types.js' */
import { Confirmation, Switcher, banner, button, hint, pending, verbatim } from './controls.js'
import { draftOf, dropDraft, keepDraft } from './drafts.js'
import { TIERS, shelfName } from './format.js'
import { useAnswer, useKeys, usePage } from './hooks.js'
import { Fragment, h, ui, useState } from './toolkit.js'

/** @typedef {{subject: Subject, viewOnly?: boolean, leave(): void}} EditorProps */

/** @param {EditorProps & {stored?: {text: string, removed?: boolean}, failure?: string}} props stored is the rule's file as it is now */
function Form({ subject, viewOnly, leave, stored, failure }) {
  const { t, act } = usePage()
  const { rule } = subject
  const place = { dir: subject.place.dir } // the draft's own, whatever the page shows now
  const [, rerender] = useState({})
  const [busy, setBusy] = useState(false)
  const [discarding, setDiscarding] = useState(false)
  const [refused, setRefused] = useState(false)
  const typed = draftOf(subject)
  /** @type {Draft} */
  const draft = typed ?? { subject, name: rule?.name ?? '', text: stored?.text ?? '', base: stored?.text ?? '' }
  const change = (/** @type {Partial<Draft>} */ fields) => {
    keepDraft({ ...draft, ...fields })
    rerender({})
  }
  const finish = () => {
    dropDraft(subject)
    leave()
  }
  const saved = (/** @type {{rule: Ref}} */ answer) => t('saved', { name: answer.rule.name })

  /** @param {string} base the text that may be replaced */
  async function store(base) {
    const { name, text, shelf } = draft
    if (!rule) return act('create', { ...place, name, text, to: shelf }, ({ rule: made }) => t('created', { name: made.name, shelf: shelfName(t, made.shelf) }))
    if (text !== draft.base || base !== draft.base) {
      const answer = await act('save', { ...place, rule, base, text }, ({ conflict }) => (conflict ? '' : saved({ rule })))
      setRefused(answer?.conflict === true)
      if (!answer || answer.conflict) return false
      change({ base: answer.text, text: answer.text }) // so that a rename that fails can be tried again
    }
    return name === rule.name || act('rename', { ...place, rule, name }, saved)
  }
  async function save(base = draft.base) {
    if (busy || !typed) return
    setBusy(true)
    if (await store(base)) finish()
    setBusy(false)
  }
  const onKeyDown = (/** @type {KeyEvent} */ event) => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
    if (event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) void save()
  }
  useKeys(!discarding, { Escape: leave })

  const theirs = typed && !busy && stored && stored.text !== draft.base ? stored : undefined
  const readOnly = viewOnly || busy
  const tiers = TIERS.map((tier) => /** @type {[string, string]} */ ([tier, shelfName(t, tier)]))
  const about = rule ? (subject.own ? 'editHint' : `shared.${subject.kind ?? 'global'}`) : place.dir ? 'newWorkspace' : 'newGlobal'
  const back = h(
    'div',
    { className: 'rfs-line' },
    button(t('back'), leave, { variant: 'ghost', className: 'rfs-back', icon: h(ui.IconChevronLeftOutline14) }),
    h('h2', { className: 'rfs-name' }, rule?.name ?? t('newRule')),
  )
  if (rule && !stored && !typed) return h(Fragment, null, back, pending(failure))
  return h(
    'div',
    { className: 'rfs-stack', onKeyDown },
    back,
    hint(t(/** @type {'editHint'} */ (about))),
    theirs && banner('warn', t(theirs.removed ? 'removedMeanwhile' : refused ? 'refused' : 'changedMeanwhile')),
    (!rule || subject.own) &&
      h('label', { className: 'rfs-field' }, t('name'), h('input', {
        className: 'rfs-input', value: draft.name, readOnly, spellCheck: false, autoFocus: subject.focus === 'name', placeholder: t('nameExample'),
        onChange: (event) => change({ name: event.target.value }),
      })),
    !rule &&
      h('div', { className: 'rfs-field' }, t('tier'), h(Switcher, {
        look: 'segments', label: t('tier'), options: tiers, chosen: draft.shelf ?? 'p2', choose: (shelf) => change({ shelf: /** @type {Shelf} */ (shelf) }),
      })),
    h('div', { className: 'rfs-field' }, h('label', { htmlFor: 'rfs-text' }, t(theirs ? 'yourText' : 'text')), h('textarea', {
      id: 'rfs-text', className: 'rfs-input', rows: theirs ? 7 : 15, value: draft.text, readOnly, spellCheck: false, autoFocus: !subject.focus, placeholder: t('textExample'),
      onChange: (/** @type {{target: HTMLTextAreaElement}} */ event) => change({ text: event.target.value }),
    })),
    theirs && !theirs.removed && h('div', { className: 'rfs-field' }, t('theirText'), verbatim(t('theirText'), theirs.text)),
    h(
      'div',
      { className: 'rfs-line' },
      h('div', { className: 'rfs-grow' }, typed && hint(t('draftKept'))),
      typed && button(t('discard'), () => setDiscarding(true)),
      !viewOnly && theirs && refused && button(t('overwrite'), () => save(theirs.text), { variant: 'primary' }),
      !viewOnly && !(theirs && refused) && button(t('save'), () => save(), { variant: 'primary', disabled: busy || !typed }),
    ),
    discarding && h(Confirmation, { title: t('discardTitle'), description: t('discardHint'), verb: t('discard'), answer: (yes) => (yes ? finish() : setDiscarding(false)) }),
  )
}

/** @param {EditorProps & {rule: Ref}} props */
function StoredForm({ rule, ...props }) {
  const { answer, failure } = useAnswer(usePage(), 'read', { dir: props.subject.place.dir, rule })
  return h(Form, { ...props, stored: answer, failure })
}

/** @param {EditorProps} props */
export const Editor = (props) => (props.subject.rule ? h(StoredForm, { ...props, rule: props.subject.rule }) : h(Form, props))
