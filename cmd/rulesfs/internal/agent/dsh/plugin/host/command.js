// /rules in the chat.

/** @import { Agent, CommandResult, Config, Context } from './types.js' */
import { ask, describe } from './ask.js'
import { languageOf } from './language.js'
import { isPrivate } from './login.js'
import { notice } from './messages.js'
import { routeOf } from './route.js'
import { messagesOf, sessionOf } from './session.js'

/**
 * Until a session has had a turn, the web app shows no command's answer, and hands the session out again as a new one.
 * The function that this returns gives it a turn with no messages, which asks the model nothing.
 * @param {Context} ctx
 */
function sessionOpener(ctx) {
  /** @type {WeakMap<Agent, string>} the id of the message that wakes it */
  const openers = new WeakMap()
  ctx.on(
    'agent/pre-step',
    ({ agent, messages }, next) => {
      const others = messages.filter(({ id }) => id !== openers.get(agent))
      if (others.length === messages.length) return next()
      for (const other of others) agent.inject(other) // they wait for the first real turn
      return { kind: 'enter', messages: [] }
    },
    { prepend: true },
  )
  return (/** @type {Agent} */ agent) => {
    if (!ctx.get('connection') || openers.has(agent) || messagesOf(agent).some(({ role }) => role === 'user')) return
    const opener = notice(agent, '/rules', 'The user has run /rules. There is nothing for you to do.')
    openers.set(agent, opener.id)
    agent.followup(opener)
  }
}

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
