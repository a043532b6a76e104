// Whether the rules can reach an agent through its system prompt.

/** @import { Agent, Context, Route } from './types.js' */
import { PLUGIN } from './messages.js'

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
