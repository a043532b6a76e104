// Rules that come with a tool call.

/** @import { Config, Context, Verdict } from './types.js' */
import { ask, describe } from './ask.js'
import { memoryOf } from './memory.js'
import { notice } from './messages.js'
import { directoryOf } from './session.js'

/**
 * @param {Context} ctx
 * @param {Config} config
 */
export function followToolCalls(ctx, config) {
  /** @type {Promise<unknown>} */
  let rearming = Promise.resolve()
  ctx.on('session/event', (session, event) => {
    if (event.type !== 'compaction/end') return
    rearming = ask(config, 'dsh-compacted', { session: session.id }).catch(() => {})
  })

  ctx.on('tools/pre-execute', async ({ agent, name: tool, arguments: input }, next) => {
    if (!agent) return next()
    try {
      await rearming
      const call = { session: agent.id, cwd: directoryOf(ctx, agent), tool, arguments: input }
      const { denial, notice: text, names } = /** @type {Verdict} */ ((await ask(config, 'dsh-call', call)) ?? {})
      memoryOf(agent.session).callTrouble = undefined
      // The chat shows only a first line until it is opened, so that line names the rules.
      if (denial) return { kind: 'deny', reason: names ? `Not run, because of ${names}\n\n${denial}` : denial }
      if (text) agent.inject(notice(agent, `Rules for this tool call: ${names ?? ''}`, text))
    } catch (cause) {
      if (config.onMissing !== 'silent') memoryOf(agent.session).callTrouble = `The user's rules for tool calls cannot be checked (${describe(cause)}). Tell the user so.`
    }
    return next()
  })
}
