// Rules that come with a tool call.

/** @import { Config, Context, Verdict } from './types.js' */
import { ask, describe } from './ask.js'
import { memoryOf } from './memory.js'
import { notice } from './messages.js'
import { directoryOf } from './session.js'

/**
 * The chat shows only a first line until it is opened, so that line names the rules. No rule's text can pass for a label.
 * @param {string} text
 */
const namesIn = (text) => Array.from(text.matchAll(/^(?:##|-) \[P\d\] (.+?\.\w+)(?:$| \(|: )/gm), ([, rule]) => rule).join(', ')

/** @param {string} text */
const denial = (text) => (namesIn(text) ? `Not run, because of ${namesIn(text)}\n\n${text}` : text)

/**
 * @param {Context} ctx
 * @param {Config} config
 */
export function followToolCalls(ctx, config) {
  /** @type {Promise<unknown>} */
  let rearming = Promise.resolve()
  ctx.on('session/event', (session, event) => {
    if (event.type !== 'compaction/end') return
    rearming = ask(config, 'hook', { hook_event_name: 'PostCompact', session_id: session.id, agent_id: session.id }).catch(() => {})
  })

  ctx.on('tools/pre-execute', async ({ agent, name: tool, arguments: input }, next) => {
    if (!agent) return next()
    try {
      await rearming
      const call = { session_id: agent.id, agent_id: agent.id, cwd: directoryOf(ctx, agent), tool_name: tool, tool_input: input }
      const verdict = /** @type {Verdict | undefined} */ (await ask(config, 'hook', call))?.hookSpecificOutput
      memoryOf(agent.session).callTrouble = undefined
      if (verdict?.permissionDecisionReason) return { kind: 'deny', reason: denial(verdict.permissionDecisionReason) }
      if (verdict?.additionalContext) agent.inject(notice(agent, `Rules for this tool call: ${namesIn(verdict.additionalContext)}`, verdict.additionalContext))
    } catch (cause) {
      if (config.onMissing !== 'silent') memoryOf(agent.session).callTrouble = `The user's rules for tool calls cannot be checked (${describe(cause)}). Tell the user so.`
    }
    return next()
  })
}
