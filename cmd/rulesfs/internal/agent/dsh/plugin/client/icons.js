// The page's own icons, since DSH renames its own from one version to the next.

import { h } from './toolkit.js'

const STROKES = {
  back: 'M10 3.5 5.5 8l4.5 4.5',
  chevron: 'M6 3.5 10.5 8 6 12.5',
  folder: 'M2 4a1 1 0 0 1 1-1h3l1.5 2H13a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z',
  list: 'M2.5 4h11M2.5 8h11M2.5 12h6',
  more: 'M3 7.5v1m5-1v1m5-1v1',
  plus: 'M8 3v10M3 8h10',
  search: 'M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0zm-1.2 3.3L14 14',
}

/** @param {keyof typeof STROKES} name */
export const icon = (name, side = 14) =>
  h('svg', { className: `rfs-icon rfs-icon-${name}`, viewBox: '0 0 16 16', width: side, height: side, 'aria-hidden': true }, h('path', { d: STROKES[name] }))
