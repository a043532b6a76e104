// /rules in the chat.

/** @import { CommandResult, Config, Context } from './types.js' */
import { ask, describe } from './ask.js'
import { languageOf } from './language.js'
import { isPrivate } from './login.js'
import { sessionOpener } from './opener.js'
import { routeOf } from './route.js'
import { sessionOf } from './session.js'

/**
 * @param {Context} ctx
 * @param {Config} config
 */
export function offerCommand(ctx, config) {
  const open = sessionOpener(ctx)
  ctx.commands.register({
    name: 'rules',
    description: 'Your standing rules · 常驻规则',
    input: { hint: 'status | why RULE | add TEXT | help' },
    async handler({ agent, rawInput }) {
      try {
        const [route, fromUser] = await Promise.all([agent && routeOf(ctx, agent), isPrivate(ctx, '/api/commands/execute')])
        const request = { ...(await sessionOf(ctx, agent)), route, private: fromUser, language: languageOf(ctx), input: rawInput }
        return /** @type {CommandResult} */ (await ask(config, 'dsh-command', request))
      } catch (cause) {
        return { kind: 'error', text: describe(cause) }
      } finally {
        if (agent) open(agent)
      }
    },
  })
}
