// What was typed and is not saved yet. It outlives a closed Settings and, where the browser has room, a reload.

/** @import { Draft, Subject } from './types.js' */
import { banner, button } from './controls.js'
import { lastPart } from './format.js'
import { usePage } from './hooks.js'
import { withStorage } from './storage.js'
import { Fragment, h, useEffect, useState } from './toolkit.js'

const DRAFT_PREFIX = 'rulesfs.draft.'

/** @type {Map<string, Draft>} those that this tab is working on, by subject */
const ownDrafts = new Map()

/** @param {Subject} subject */
export const subjectKey = ({ place, rule }) => (rule ? `${rule.scope}/${rule.name}` : `new:${place.dir ?? ''}`)

/** @param {Subject} subject */
export const draftOf = (subject) => ownDrafts.get(subjectKey(subject))

/**
 * Each change gets a new id, and replaces only the draft that it was made from. So no tab overwrites another's.
 * @param {Draft} draft
 */
export function keepDraft(draft) {
  const id = DRAFT_PREFIX + Math.random().toString(36).slice(2)
  ownDrafts.set(subjectKey(draft.subject), { ...draft, id })
  withStorage((storage) => {
    storage.setItem(id, JSON.stringify(draft))
    storage.removeItem(draft.id ?? '')
  })
}

/** @param {Subject} subject */
export function dropDraft(subject) {
  withStorage((storage) => storage.removeItem(draftOf(subject)?.id ?? ''))
  ownDrafts.delete(subjectKey(subject))
}

/** @returns {Draft[]} those of every tab */
function allDrafts() {
  const items = withStorage(Object.entries)?.filter(([id]) => id.startsWith(DRAFT_PREFIX)) ?? []
  const stored = items.flatMap(([id, text]) => withStorage(() => ({ ...JSON.parse(text), id })) ?? [])
  return [...new Map([...stored, ...ownDrafts.values()].map((draft) => [draft.id, draft])).values()]
}

/** @param {{about?: Subject}} props with about, only the drafts of that subject which other tabs have made */
export function DraftOffers({ about }) {
  const { t, edit } = usePage()
  const [, rerender] = useState({})
  useEffect(() => {
    const heard = () => {
      const own = about && draftOf(about) // another tab may have taken it over, while it is still open here
      withStorage((storage) => own?.id && !storage.getItem(own.id) && storage.setItem(own.id, JSON.stringify(own)))
      rerender({})
    }
    window.addEventListener('storage', heard)
    return () => window.removeEventListener('storage', heard)
  }, [about])
  const offer = (/** @type {Draft} */ draft) => {
    const { id, subject, name, text } = draft
    const resume = () => {
      ownDrafts.set(subjectKey(subject), draft)
      edit({ ...subject })
    }
    const values = { name: name || text.trim().slice(0, 30).toWellFormed() || t('newRule'), workspace: lastPart(subject.place.dir ?? '') }
    return h(Fragment, { key: id }, banner('info', t(about ? 'otherDraft' : values.workspace ? 'unsavedIn' : 'unsaved', { ...values, end: text.trim().slice(-30).toWellFormed() }), button(t('continue'), resume)))
  }
  const isOffered = (/** @type {Draft} */ draft) => !about || (subjectKey(draft.subject) === subjectKey(about) && draft.id !== draftOf(about)?.id)
  return allDrafts().filter(isOffered).map(offer)
}
