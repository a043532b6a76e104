// The rulesfs plugin for DeepSeek Harness. `rulesfs connect dsh` writes this file; `rulesfs disconnect dsh` removes it.
//
// It only carries text between DSH and a child `rulesfs` process, which decides everything. A child can be
// abandoned, whereas a read of a stopped mount would block DSH's exit. Nothing here may throw into DSH.

import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'

/**
 * The parts of DSH that are used here.
 * @typedef {{id: string, role: 'user', content: {type: 'text', text: string}[], source: object}} Message
 * @typedef {{id: string, session: {header: {cwd?: string, parentSession?: string, origin?: string}}, inject(message: Message): void}} Agent
 * @typedef {{kind: string, messages: Message[]}} StepDecision
 * @typedef {{kind: 'success' | 'error', text: string}} CommandResult
 * @typedef {{
 *   'system-prompt/assemble': (assembly: {variables: Record<string, string>}, context: {agent?: Agent}, next: () => Promise<unknown>) => unknown,
 *   'agent/pre-step': (step: {agent: Agent, step: number}, next: () => Promise<StepDecision>) => unknown,
 *   'tools/pre-execute': (call: {agent?: Agent, name: string, arguments: unknown}, next: () => Promise<unknown>) => unknown,
 *   'session/event': (session: {id: string}, event: {type: string}) => void,
 * }} Events
 * @typedef {{
 *   on<E extends keyof Events>(event: E, listener: Events[E]): void,
 *   inject(services: string[], use: (ctx: Context) => void): void,
 *   systemPrompt: {
 *     section(section: {name: string, order: number, text: string}): () => void,
 *     variable(name: string, provider: () => string): void,
 *   },
 *   commands: {register(command: {name: string, description: string, input: {hint: string},
 *     handler(call: {agent?: Agent, rawInput: string}): Promise<CommandResult>}): void},
 * }} Context
 */

/**
 * What rulesfs records and answers.
 * @typedef {{binary: string, rules: string, state: string, onMissing: string}} Config
 * @typedef {{text?: string, order: number, onMissing: string, reminder?: string, notice?: string, error?: string}} Step
 * @typedef {{hookSpecificOutput?: {permissionDecisionReason?: string, additionalContext?: string}}} Verdict
 * @typedef {{steps: number, text?: string, reminder?: string, notices: string[], told: Set<string>}} Memory
 */

export const name = 'rulesfs'
export const inject = ['systemPrompt']

const PATIENCE_MS = 5000
const DEFAULT_ORDER = 100

/**
 * Runs rulesfs with JSON in and out. It settles at the first line of output, and does not wait for the process.
 * @param {Config} config
 * @param {string} command
 * @param {object} request
 * @returns {Promise<unknown>} undefined if it succeeded and printed nothing
 */
function ask(config, command, request) {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, XDG_STATE_HOME: config.state }
    const child = spawn(config.binary, [command, '--rules', config.rules], { cwd: '/', env })
    let output = ''
    let complaint = ''
    /** @param {() => void} outcome */
    const settle = (outcome) => {
      clearTimeout(timer)
      child.kill('SIGKILL')
      child.unref()
      for (const stream of child.stdio ?? []) stream?.destroy()
      outcome()
    }
    /** @param {unknown} cause */
    const fail = (cause) => settle(() => reject(cause))
    const timer = setTimeout(fail, PATIENCE_MS, new Error('rulesfs did not answer'))
    child.on('error', fail)
    if (!child.stdio) return // out of descriptors; the error follows
    child.on('close', (code) => (code === 0 ? settle(() => resolve(undefined)) : fail(new Error(complaint.trim() || 'rulesfs crashed'))))
    child.stdin.on('error', () => {}).end(JSON.stringify(request))
    child.stderr.setEncoding('utf8').on('data', (chunk) => (complaint += chunk))
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
      output += chunk
      if (!output.endsWith('\n')) return
      try {
        const answer = JSON.parse(output)
        settle(() => resolve(answer))
      } catch (cause) {
        fail(cause)
      }
    })
  })
}

/** @param {unknown} cause */
const describe = (cause) => (cause instanceof Error ? cause.message : String(cause))

/** @param {Agent} [agent] */
function sessionOf(agent) {
  const { cwd, parentSession, origin } = agent?.session.header ?? {}
  return { session: agent?.id, cwd, [origin === 'subagent' ? 'parent' : 'forkOf']: parentSession }
}

/**
 * Without an id, the session could never be resumed.
 * @param {string} summary
 * @param {string} text
 * @returns {Message}
 */
const notice = (summary, text) => ({
  id: randomUUID(),
  role: 'user',
  content: [{ type: 'text', text: `<system-reminder>\n${text.trimEnd()}\n</system-reminder>` }],
  source: { kind: 'plugin:rulesfs', form: 'notice', summary },
})

/**
 * Queues a notice for the agent's next step, once.
 * @param {Memory} memory
 * @param {string} [text]
 */
function tell(memory, text) {
  if (!text || memory.told.has(text)) return
  memory.told.add(text)
  memory.notices.push(text)
}

/**
 * @param {Context} ctx
 * @param {Config} config
 */
export async function apply(ctx, config) {
  /** @type {WeakMap<object, Memory>} by DSH's session object, so that it goes when the session does */
  const memories = new WeakMap()
  const noSession = {}
  /** @param {object} [session] */
  const memoryOf = (session = noSession) => {
    const memory = memories.get(session) ?? { steps: 0, notices: [], told: new Set() }
    memories.set(session, memory)
    return memory
  }

  let onMissing = config?.onMissing
  /** @type {{order: number, remove(): void} | undefined} */
  let section
  /** @param {number} order */
  const place = (order) => {
    if (section?.order === order) return
    section?.remove()
    // As a variable's value the text is safe; in the section itself, {{x}} would fail the turn.
    section = { order, remove: ctx.systemPrompt.section({ name, order, text: '{{rulesfs}}' }) }
  }

  /**
   * Returns the current text; failing that, the last good one; failing that, a word that there is none.
   * @param {Agent} [agent]
   */
  async function fetchRules(agent) {
    const memory = memoryOf(agent?.session)
    memory.reminder = undefined
    try {
      const step = /** @type {Step} */ (await ask(config, 'dsh-step', { ...sessionOf(agent), step: memory.steps + 1 }))
      onMissing = step.onMissing
      place(step.order)
      if (step.error !== undefined) {
        memory.text ??= step.text
        throw new Error(step.error)
      }
      Object.assign(memory, { text: step.text ?? '', reminder: step.reminder })
      tell(memory, step.notice)
      return step.text ?? ''
    } catch (cause) {
      const trouble = `The user's standing rules cannot be read now (${describe(cause)}).`
      const lastGood = memory.text ?? memoryOf().text
      if (lastGood === undefined) return onMissing === 'silent' ? '' : `${trouble} Tell the user so, and that \`rulesfs doctor\` finds the cause.`
      tell(memory, `${trouble} Those in the system prompt are the last that could be read. Tell the user so.`)
      return lastGood
    }
  }

  ctx.systemPrompt.variable(name, () => '')
  place(DEFAULT_ORDER)

  ctx.on('system-prompt/assemble', async (assembly, context, next) => {
    assembly.variables[name] = await fetchRules(context?.agent)
    return next()
  })

  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    // A message added to an empty first step would start a turn that nobody asked for.
    if (decision.kind !== 'enter' || (step === 1 && decision.messages.length === 0)) return decision
    const memory = memoryOf(agent?.session)
    memory.steps++
    const added = memory.notices.splice(0).map((text) => notice('About your rules', text))
    if (memory.reminder) added.push(notice('Reminder of your rules', memory.reminder))
    return { ...decision, messages: [...decision.messages, ...added] }
  })

  /** @type {Promise<unknown>} */
  let rearming = Promise.resolve()
  ctx.on('session/event', (session, event) => {
    if (event.type !== 'compaction/end') return
    memoryOf(session).told.clear()
    rearming = ask(config, 'hook', { hook_event_name: 'PostCompact', session_id: session.id, agent_id: session.id }).catch(() => {})
  })

  ctx.on('tools/pre-execute', async ({ agent, name: tool, arguments: input }, next) => {
    if (!agent) return next()
    try {
      await rearming
      const call = { session_id: agent.id, agent_id: agent.id, cwd: agent.session.header.cwd, tool_name: tool, tool_input: input }
      const verdict = /** @type {Verdict | undefined} */ (await ask(config, 'hook', call))?.hookSpecificOutput
      if (verdict?.permissionDecisionReason) return { kind: 'deny', reason: verdict.permissionDecisionReason }
      if (verdict?.additionalContext) agent.inject(notice('Rules for this tool call', verdict.additionalContext))
    } catch (cause) {
      if (onMissing !== 'silent') tell(memoryOf(agent.session), `The user's rules for tool calls cannot be checked (${describe(cause)}). Tell the user so.`)
    }
    return next()
  })

  ctx.inject(['commands'], ({ commands }) =>
    commands.register({
      name: 'rules',
      description: 'Show, add to or pause your standing rules',
      input: { hint: 'status | add TEXT | clear | check | pause | resume' },
      handler: ({ agent, rawInput }) =>
        ask(config, 'dsh-command', { ...sessionOf(agent), input: rawInput }).then(
          (result) => /** @type {CommandResult} */ (result),
          (cause) => ({ kind: 'error', text: describe(cause) }),
        ),
    }),
  )

  await fetchRules() // learns the section's order before the first step
}
