// A row that moves, or that the editor has covered, is made anew, which would leave the keyboard nowhere.

/**
 * @param {string} scope
 * @param {string} name
 */
export const rowKey = (scope, name) => `${scope}/${name}`

/** @type {{rows: string[], reveal: boolean} | undefined} */
let wantedFocus

/**
 * @param {string[]} rows by their data-row; the first that is on the page gets the focus
 * @param {boolean} reveal scroll to it even for someone who uses the mouse
 */
export function focusLater(rows, reveal = false) {
  wantedFocus = { rows, reveal }
}

export function regainFocus() {
  const { rows = [], reveal } = wantedFocus ?? {}
  wantedFocus = undefined
  const row = rows.map((key) => document.querySelector(`.rfs [data-row="${CSS.escape(key)}"]`)).find(Boolean)
  if (!(row instanceof HTMLElement) || document.activeElement !== document.body) return
  row.focus({ preventScroll: true })
  if (reveal || row.matches(':focus-visible')) row.scrollIntoView({ block: 'nearest' })
}
