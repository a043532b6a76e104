// Figures and names, in the reader's language.

/** @import { Shelf, Translate } from './types.js' */

/** @type {Shelf[]} */
export const TIERS = ['p0', 'p1', 'p2', 'p3']

/** @param {number} bytes */
export const size = (bytes) => (bytes < 1024 ? `${bytes} B` : `${Number((bytes / 1024).toFixed(1))} KB`)

/**
 * @param {Translate} t
 * @param {number} count
 */
export const ruleCount = (t, count) => t(count === 1 ? 'oneRule' : 'manyRules', { count })

/**
 * @param {Translate} t
 * @param {Shelf} shelf
 */
export const shelfName = (t, shelf) => (shelf === 'disabled' ? t(shelf) : `${shelf.toUpperCase()} ${t(shelf)}`)

/** @param {string} time */
export const moment = (time) => new Date(time).toLocaleString(document.documentElement.lang || undefined, { dateStyle: 'medium', timeStyle: 'medium' })

/** @param {string} path */
export const lastPart = (path) => path.split(/[/\\]/).findLast(Boolean) ?? path
