// The rules' place in the system prompt.
//
// Later versions of DSH append each section that has changed to the conversation, so each tier has its own. They also keep
// a section in force once it is left out, so the names never vary.

/** @import { Agent, Context, Route, Rules } from './types.js' */
import { PLUGIN } from './messages.js'

/** In the order of the prompt, and of the alphabet. */
const SECTIONS = ['', '_p0', '_p1', '_p2', '_p3', '_rest'].map((part) => PLUGIN + part)

const DEFAULT_ORDER = 100

/**
 * Registers the sections, and returns a function that moves them.
 * @param {Context} ctx
 */
export function addSections(ctx) {
  /** @type {{order?: number, removers: (() => void)[]}} */
  let placed = { removers: [] }
  const place = (/** @type {number} */ order) => {
    if (placed.order === order) return
    for (const remove of placed.removers) remove()
    // As a variable's value the text is safe; in the section itself, {{x}} would fail the turn.
    placed = { order, removers: SECTIONS.map((section) => ctx.systemPrompt.section({ name: section, order, text: `{{${section}}}` })) }
  }
  for (const section of SECTIONS) ctx.systemPrompt.variable(section, () => '')
  place(DEFAULT_ORDER)
  return place
}

/**
 * Returns each section's text, by its variable.
 * @param {Rules} rules
 */
export function sectionTexts({ text, sectionLines = [] }) {
  const lines = text.split('\n')
  return Object.fromEntries(SECTIONS.map((section, i) => [section, lines.splice(0, sectionLines[i] ?? Infinity).join('\n').trim()]))
}

/** The assemblies that are only trials. */
export const trials = new WeakSet()

/**
 * A preset's `complete` section, as in Minimal mode, pushes out all others after every listener has run.
 * So only a trial assembly shows whether ours survives.
 * @param {Context} ctx
 * @param {Agent} agent
 * @returns {Promise<Route>}
 */
export async function routeOf(ctx, agent) {
  const trial = { agent, scope: agent }
  trials.add(trial)
  try {
    const { sections } = await ctx.systemPrompt.assemble(trial)
    return sections.some((section) => section.name === PLUGIN) ? 'section' : 'message'
  } catch {
    return 'message' // twice is better than never
  }
}
