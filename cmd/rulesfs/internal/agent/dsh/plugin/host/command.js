// /rules in the chat.

/** @import { Agent, CommandResult, Config, Context } from './types.js' */
import { ask, describe } from './ask.js'
import { memoryOf } from './memory.js'
import { notice } from './messages.js'
import { isPrivate, languageOf } from './probe.js'
import { routeOf } from './sections.js'
import { messagesOf, sessionOf } from './session.js'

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

/**
 * Until a session has had a turn, the web app shows no command's answer, and hands the session out again as a new one.
 * So /rules gives it a turn with no messages, which asks the model nothing.
 * Returns the function that opens a session if it needs that. It never fails.
 * @param {Context} ctx
 */
function sessionOpener(ctx) {
  /** @type {WeakMap<Agent, string>} the id of the message that wakes it */
  const wakers = new WeakMap()
  const wake = (/** @type {Agent} */ agent) => {
    const waker = notice(agent, '/rules', 'The user has run /rules. There is nothing for you to do.')
    wakers.set(agent, waker.id)
    agent.followup(waker)
  }
  ctx.on(
    'agent/pre-step',
    ({ agent, messages }, next) => {
      memoryOf(agent.session).opening = false
      const others = messages.filter(({ id }) => id !== wakers.get(agent))
      if (others.length === messages.length) return next()
      for (const other of others) agent.inject(other) // they wait for the first real turn
      // After an empty turn DSH does not look for a message that came meanwhile.
      agent.whenIdle().then(() => agent.inbox.nextTurn.length > 0 && wake(agent)).catch(() => {})
      return { kind: 'enter', messages: [] }
    },
    { prepend: true },
  )
  return (/** @type {Agent} */ agent) => {
    const memory = memoryOf(agent.session)
    try {
      const isBlank = agent.status === 'idle' && agent.inbox.nextTurn.length === 0 && !messagesOf(agent).some(({ role }) => role === 'user')
      if (!ctx.get('connection') || wakers.has(agent) || !isBlank) return
      memory.opening = true
      wake(agent)
    } catch {
      memory.opening = false
    }
  }
}
