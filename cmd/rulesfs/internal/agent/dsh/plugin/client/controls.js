// Small controls that DSH does not lend, or not for the keyboard.

/** @import { ComponentProps, KeyboardEvent as KeyEvent, ReactNode } from 'react' */
/** @import { MenuItem } from '@deepseek-ai/dsh-client-ui-primitives' */
import { t } from './format.js'
import { useKeys } from './hooks.js'
import { div, fragment, h, icon, ui, useEffect, useRef, useState } from './toolkit.js'

/**
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {ComponentProps<typeof ui.Button>} [props]
 */
export const button = (label, onClick, props) => h(ui.Button, { variant: 'outline', size: 'sm', onClick, ...props }, label)

/**
 * @param {'info' | 'warn' | 'error'} tone
 * @param {ReactNode} text
 * @param {ReactNode[]} buttons
 */
export const banner = (tone, text, ...buttons) =>
  h('div', { className: `rfs-banner rfs-${tone}`, role: tone === 'error' ? 'alert' : undefined }, div('rfs-grow', text), ...buttons)

/** @param {ReactNode} text */
export const hint = (text) => h('p', { className: 'rfs-hint' }, text)

/**
 * Someone's text, exactly as it is.
 * @param {string} label
 * @param {string} text
 */
export const verbatim = (label, text) => h('pre', { className: 'rfs-text', role: 'region', 'aria-label': label }, text)

/**
 * What to show in place of an answer that is not there.
 * @param {string} [failure]
 */
export const pending = (failure) => (failure ? banner('error', failure) : null)

/**
 * A row that opens and closes what is beneath it.
 * @param {{open: boolean, onClick(): void, row?: string, look?: string}} props row is for focusLater
 * @param {ReactNode[]} children
 */
export const toggle = ({ open, onClick, row, look = 'rfs-row' }, ...children) =>
  h('button', { type: 'button', className: `rfs-opener ${look}`, 'data-row': row, 'aria-expanded': open, onClick }, icon('chevron'), ...children)

/**
 * @param {string} summary
 * @param {ReactNode} body shown on request
 */
export const folded = (summary, body) => h('details', null, h('summary', null, icon('chevron'), summary), body)

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change
 */
export const searchBox = (label, value, change) =>
  h('label', { className: 'rfs-search' }, icon('search', 16), h('input', {
    type: 'search', className: 'rfs-input', 'aria-label': label, placeholder: label, value, onChange: (event) => change(event.target.value),
  }))

/**
 * Moves the focus along some elements, and round their ends.
 * @param {Iterable<Element>} elements
 * @param {number} by
 */
function stepFocus(elements, by) {
  const all = /** @type {HTMLElement[]} */ ([...elements])
  const next = all.at((all.findIndex((element) => element === document.activeElement) + by) % all.length)
  next?.focus()
  return next
}

/**
 * @template {string} T
 * @param {{look: 'tabs' | 'segments', label: string, options: T[], name(option: T): string, chosen: T, choose(option: T): void}} props
 */
export function Switcher({ look, label, options, name, chosen, choose }) {
  const onKeyDown = (/** @type {KeyEvent} */ event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (by) stepFocus(event.currentTarget.children, by)?.click()
  }
  const tab = (/** @type {T} */ id) =>
    h('button', { key: id, type: 'button', role: 'tab', 'aria-selected': id === chosen, tabIndex: id === chosen ? 0 : -1, onClick: () => choose(id) }, name(id))
  return h('div', { className: `rfs-${look}`, role: 'tablist', 'aria-label': label, onKeyDown }, options.map(tab))
}

const menuItems = () => document.querySelectorAll('[role=menu] [role=menuitem]')

/** @param {{label: string, items: MenuItem[], selectedId?: string, choose(id: string): void}} props */
export function MoreMenu({ label, items, selectedId, choose }) {
  const [open, setOpen] = useState(false)
  const opener = useRef(/** @type {HTMLButtonElement | null} */ (null))
  const close = () => {
    setOpen(false)
    opener.current?.focus()
  }
  useKeys(open, { Escape: close, Tab: close, ArrowDown: () => stepFocus(menuItems(), 1), ArrowUp: () => stepFocus(menuItems(), -1) })
  useEffect(() => {
    // DSH hides a menu until it has found its place.
    const frame = open ? requestAnimationFrame(() => stepFocus(menuItems(), 1)) : 0
    return () => cancelAnimationFrame(frame)
  }, [open])
  const anchor = h(
    'button',
    { ref: opener, type: 'button', className: 'rfs-more', 'aria-label': label, 'aria-haspopup': 'menu', 'aria-expanded': open, onClick: () => setOpen(!open) },
    icon('more', 16),
  )
  const onSelect = (/** @type {string} */ id) => {
    close()
    choose(id)
  }
  return h(ui.Menu, { open, anchor, items, selectedId, align: 'end', portal: true, dense: true, onSelect, onClose: () => setOpen(false) })
}

/** @param {{title: string, description: string, verb: string, children?: ReactNode, answer(yes: boolean): void}} props */
export function Confirmation({ title, description, verb, children, answer }) {
  const [asker] = useState(() => /** @type {HTMLElement | null} */ (document.activeElement))
  useEffect(() => () => asker?.focus(), [asker])
  const cancel = () => answer(false)
  useKeys(true, { Escape: cancel, Tab: () => stepFocus(document.querySelectorAll('.rfs-answer'), 1) })
  const footer = fragment(
    button(t('cancel'), cancel, { size: 'md', className: 'rfs-answer', autoFocus: true, 'data-modal-autofocus': true }),
    button(verb, () => answer(true), { size: 'md', className: 'rfs-answer rfs-danger' }),
  )
  return h(ui.Modal, { open: true, title, description, closeLabel: t('close'), footer, onClose: cancel }, children)
}
