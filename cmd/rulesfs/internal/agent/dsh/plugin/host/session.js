// What rulesfs must know of a session, in whichever version of DSH.

/** @import { Agent, Config, Context } from './types.js' */
import { ask } from './ask.js'

/** Enough of a fork's last messages to reach back to the end of a turn. */
const MAX_INHERITED = 1000

/**
 * Later versions let a session move, and its header keeps the directory that it began in.
 * @param {Context} ctx
 * @param {Agent} agent
 */
export const directoryOf = (ctx, { session }) => ctx.get('workingDirectory')?.get(session) ?? session.header.cwd

/** @param {Agent} agent */
export const messagesOf = ({ session }) => session.deriveMessages?.() ?? []

/** @type {Promise<unknown>} */
let turnsNoted = Promise.resolve()

/**
 * Who asks, as requests spell it. Later versions do not say whose fork a session is, but its messages tell.
 * @param {Context} ctx
 * @param {Agent} [agent]
 */
export async function sessionOf(ctx, agent) {
  if (!agent) return {}
  const { parentSession, origin, isSeeded } = agent.session.header
  const inherited = isSeeded && !parentSession ? messagesOf(agent).slice(-MAX_INHERITED).map(({ id }) => id) : undefined
  if (inherited) await turnsNoted
  return { session: agent.id, cwd: directoryOf(ctx, agent), [origin === 'subagent' ? 'parent' : 'forkOf']: parentSession, inherited }
}

/**
 * Tells rulesfs of each session that DSH begins to store, and of each message at which a fork could begin.
 * @param {Context} ctx
 * @param {Config} config
 */
export function followTurns(ctx, config) {
  const known = new WeakSet()
  ctx.on('session/event', (session, { type }) => {
    const isEnd = type === 'turn/end' || type === 'compaction/end'
    const agent = (isEnd || !known.has(session)) && ctx.get('agents')?.get(session.id)
    if (!agent) return
    known.add(session)
    if (agent.session.header.origin === 'subagent') return
    const message = isEnd ? messagesOf(agent).at(-1)?.id : undefined
    const noted = sessionOf(ctx, agent).then((who) => ask(config, 'dsh-turn', { ...who, message }))
    turnsNoted = Promise.allSettled([turnsNoted, noted]).then(() => {}) // the next step reports a rulesfs that fails
  })
}
