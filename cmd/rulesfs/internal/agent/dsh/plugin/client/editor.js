// Writing, reading and renaming one rule.

/** @import { KeyboardEvent as KeyEvent } from 'react' */
/** @import { Draft, Ref, Shelf, Stored, Subject } from './types.js' */
import { Confirmation, Switcher, banner, button, hint, pending } from './controls.js'
import { DraftOffers, draftOf, dropDraft, keepDraft } from './drafts.js'
import { focusLater, rowKey } from './focus.js'
import { TIERS, lastPart, shelfName } from './format.js'
import { useAnswer, useKeys, usePage } from './hooks.js'
import { icon } from './icons.js'
import { Fragment, h, useState } from './toolkit.js'

/** @typedef {{subject: Subject, viewOnly?: boolean}} EditorProps */

/** @param {{dir?: string, rule: Ref, text: string}} props */
function Difference({ dir, rule, text }) {
  const page = usePage()
  const { answer, failure } = useAnswer(page, 'compare', { dir, rule, text })
  if (!answer) return pending(failure)
  const line = (/** @type {string} */ words, /** @type {number} */ i) => h({ '-': 'del', '+': 'ins' }[words[0]] ?? 'div', { key: i }, words)
  return h(
    'div',
    { className: 'rfs-field' },
    page.t('differenceHint'),
    h('pre', { className: 'rfs-text rfs-difference', role: 'region', tabIndex: 0, 'aria-label': page.t('difference') }, answer.lines.map(line)),
  )
}

/** @param {EditorProps & {stored?: Stored, failure?: string}} props stored is the rule's file as it is now */
function Form({ subject, viewOnly, stored, failure }) {
  const { t, act, edit } = usePage()
  const { rule } = subject
  const place = { dir: subject.place.dir } // the draft's own, whatever the page shows now
  const workspace = lastPart(place.dir ?? '')
  const [, rerender] = useState({})
  const [busy, setBusy] = useState(false)
  const [discarding, setDiscarding] = useState(false)
  const typed = draftOf(subject)
  /** @type {Draft} */
  const draft = typed ?? { subject, name: rule?.name ?? '', text: stored?.text ?? '', base: stored?.text ?? '', untiered: stored?.untiered }
  const change = (/** @type {Partial<Draft>} */ fields) => {
    keepDraft({ ...draft, ...fields })
    rerender({})
  }
  const leave = (at = rule) => {
    if (at) focusLater(rowKey(at.scope, at.name))
    edit(undefined)
  }
  const finish = (at = rule) => {
    dropDraft(subject)
    leave(at)
  }
  /** @param {{rule: Required<Ref>}} answer */
  const saved = ({ rule: { name, shelf } }) => t(!rule && workspace ? 'savedInWorkspace' : 'saved', { name, shelf: shelfName(t, shelf), workspace })

  /**
   * @param {string} base the text that may be replaced
   * @returns {Promise<{rule: Ref} | undefined>} where the rule is, if all of the draft is stored
   */
  async function store(base) {
    const { name, text, shelf } = draft
    if (!rule) return act('create', { ...place, name, text, to: shelf }, saved)
    if (text !== draft.base || base !== draft.base) {
      const answer = await act('save', { ...place, rule, base, text }, saved)
      if (!answer) return
      change({ base: answer.text, text: answer.text }) // so that a rename that fails can be tried again
    }
    return name === rule.name ? { rule } : act('rename', { ...place, rule, name }, saved)
  }
  async function save(base = draft.base) {
    if (busy || !typed) return
    setBusy(true)
    const answer = await store(base)
    if (answer) finish(answer.rule)
    setBusy(false)
  }
  const onKeyDown = (/** @type {KeyEvent} */ event) => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
    if (event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) void save()
  }
  useKeys(!discarding, { Escape: () => leave() })

  const theirs = typed && stored && stored.text !== draft.base && stored.untiered !== draft.untiered ? stored : undefined
  const readOnly = viewOnly || busy
  const tiers = TIERS.map((tier) => /** @type {[string, string]} */ ([tier, shelfName(t, tier)]))
  const about = rule ? !subject.own && t(`shared.${subject.kind ?? 'global'}`) : t(workspace ? 'newWorkspace' : 'newGlobal', { workspace })
  const back = h(
    'div',
    { className: 'rfs-line' },
    button(t('back'), () => leave(), { variant: 'ghost', className: 'rfs-back', icon: icon('back') }),
    h('h2', { className: 'rfs-name' }, rule?.name ?? t(workspace ? 'newRuleIn' : 'newRule', { workspace })),
  )
  if (rule && !stored && !typed) return h(Fragment, null, back, pending(failure))
  return h(
    'div',
    { className: 'rfs-stack', onKeyDown },
    back,
    about && hint(about),
    stored && !stored.removed && (stored.lack ? banner('warn', stored.lack) : hint(t('editHint'))),
    h(DraftOffers, { about: subject }),
    theirs && !busy && banner('warn', t(theirs.removed ? 'removedMeanwhile' : 'changedMeanwhile')),
    theirs && !busy && rule && !theirs.removed && h(Difference, { ...place, rule, text: draft.text }),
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
    h(
      'div',
      { className: 'rfs-line' },
      h('div', { className: 'rfs-grow' }, typed && hint(t('draftKept'))),
      typed && button(t(theirs && !theirs.removed ? 'keepTheirs' : 'discard'), () => setDiscarding(true)),
      // Two buttons, so that a press that began on the first cannot end on the second.
      !viewOnly && !theirs && button(t('save'), () => save(), { variant: 'primary', disabled: !typed }),
      !viewOnly && theirs && button(t('keepMine'), () => save(theirs.text), { variant: 'primary' }),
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
