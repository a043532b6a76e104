// An action often removes the control that began it, which would leave the keyboard nowhere.

/** @import { FocusEvent as FocusChange } from 'react' */
import { useEffect, useRef } from './toolkit.js'

/**
 * @param {string} scope
 * @param {string} name
 */
export const rowKey = (scope, name) => `${scope}/${name}`

/** @type {string[]} */
let wantedRows = []

/** @param {string[]} rows by their data-row; the first that is on the page gets the focus when that is next lost */
export function focusLater(...rows) {
  wantedRows = rows
}

/** Where the focus goes if no row wants it. */
const STAND_INS = ['.rfs-tabs [aria-selected=true]', 'textarea', 'input', 'button', 'h2']

/** @param {string[]} selectors */
const firstOf = (selectors) => /** @type {HTMLElement | undefined} */ (selectors.map((part) => document.querySelector(`.rfs ${part}`)).find(Boolean))

/** Returns the page's onFocus. */
export function useFocusKeeper() {
  const last = useRef(/** @type {Element | undefined} */ (undefined))
  useEffect(() => {
    /** @type {HTMLElement | undefined} */
    let standIn
    const regain = () => {
      const [held, active] = [last.current, document.activeElement]
      const lost = held && (!held.isConnected || held.matches(':disabled')) && (active === document.body || active === held)
      if (!lost && active !== standIn) return
      const row = firstOf(wantedRows.map((key) => `[data-row="${CSS.escape(key)}"]`)) // it may come with a later answer
      if (row) {
        wantedRows = []
        row.focus({ preventScroll: true })
        if (row.matches(':focus-visible')) row.scrollIntoView({ block: 'nearest' })
      } else if (lost) {
        standIn = firstOf(STAND_INS)
        standIn?.focus({ preventScroll: true })
      }
    }
    const observer = new MutationObserver(regain)
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] }) // menus and dialogs are outside the page
    return () => observer.disconnect()
  }, [])
  return (/** @type {FocusChange} */ event) => void (last.current = event.target)
}
