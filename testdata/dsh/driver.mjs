// A DSH plugin for tests, in place of the headless runner. It says each input to one session, as a user
// would, and prints the result of each slash command.

import { randomUUID } from 'node:crypto'

/**
 * @typedef {{session: object, followup(message: object): void, whenIdle(): Promise<void>}} Agent
 * @typedef {{session: string, resume: boolean, inputs: string[]}} Config
 * @typedef {{
 *   get(name: 'loader'): {await(): Promise<void>},
 *   get(name: 'appExit'): (code: number) => void,
 *   agentDefaultModel: {currentSelection(): {provider: string, model: string}},
 *   agents: Record<'create' | 'resume', (options: object) => Promise<{agent: Agent}>>,
 *   sessions: {flush(session: object): Promise<void>},
 *   commands: {execute(agent: Agent, line: string, images: [], signal: AbortSignal): Promise<{result: {kind: string, text: string}}>},
 * }} Context
 */

export const name = 'driver'
export const inject = ['agentDefaultModel', 'agents', 'sessions', 'commands']

/**
 * @param {Context} ctx
 * @param {Config} config
 */
async function converse(ctx, config) {
  await ctx.get('loader').await()
  const { provider, model } = ctx.agentDefaultModel.currentSelection()
  const agentOptions = { provider, model }
  const { agent } = await (config.resume
    ? ctx.agents.resume({ resumeSessionId: config.session, agentOptions })
    : ctx.agents.create({ sessionId: config.session, meta: { cwd: process.cwd() }, agentOptions }))
  for (const input of config.inputs) {
    if (input.startsWith('/')) {
      const { result } = await ctx.commands.execute(agent, input, [], new AbortController().signal)
      console.log(`${result.kind}: ${result.text}`)
    } else {
      agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text: input }], source: { kind: 'user' } })
    }
    await agent.whenIdle()
  }
  await ctx.sessions.flush(agent.session)
}

/**
 * @param {Context} ctx
 * @param {Config} config
 */
export function apply(ctx, config) {
  const exit = ctx.get('appExit')
  converse(ctx, config).then(
    () => exit(0),
    (cause) => {
      console.error(cause)
      exit(1)
    },
  )
}
