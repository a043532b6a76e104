// /rules in the chat.

/** @import { CommandResult, Config, Context } from './types.js' */
import { ask, describe, sessionOf } from './ask.js'
import { routeOf } from './route.js'

/**
 * @param {Context} ctx
 * @param {Config} config
 */
export function offerCommand(ctx, config) {
  ctx.commands.register({
    name: 'rules',
    description: 'Show, add to or pause your standing rules',
    input: { hint: 'status | why RULE | add TEXT | help' },
    async handler({ agent, rawInput }) {
      try {
        const route = agent && (await routeOf(ctx, agent))
        return /** @type {CommandResult} */ (await ask(config, 'dsh-command', { ...sessionOf(agent), route, input: rawInput }))
      } catch (cause) {
        return { kind: 'error', text: describe(cause) }
      }
    },
  })
}
