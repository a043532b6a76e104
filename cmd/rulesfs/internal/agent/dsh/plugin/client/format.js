// Words, figures and names, in the reader's language.

/** @import { Ref, Tier, Translate } from './types.js' */

/** @type {Translate} it follows DSH's language */
export let t

/** @param {Translate} translate */
export const translateWith = (translate) => void (t = translate)

/** @type {Tier[]} */
export const TIERS = ['p0', 'p1', 'p2', 'p3']

/** @param {Tier} tier */
export const tierName = (tier) => (tier === 'disabled' ? t(tier) : `${tier.toUpperCase()} ${t(tier)}`)

/** @param {number} bytes */
export const size = (bytes) => (bytes < 1024 ? `${bytes} B` : `${Number((bytes / 1024).toFixed(1))} KB`)

/** @param {number} count */
export const ruleCount = (count) => t(count === 1 ? 'oneRule' : 'manyRules', { count })

/** @param {string} time */
export const moment = (time) => new Date(time).toLocaleString(document.documentElement.lang || undefined, { dateStyle: 'medium', timeStyle: 'medium' })

/** @param {string} path */
export const lastPart = (path) => path.split(/[/\\]/).findLast(Boolean) ?? path

/** @param {Ref} rule or a folder */
export const rowKey = ({ scope, name }) => `${scope}/${name}`
