// What the model is told at each step: the rules, reminders and notices.

/** @import { Agent, Config, Context, Step } from './types.js' */
import { ask, describe, sessionOf } from './ask.js'
import { memoryOf, tell } from './memory.js'
import { PLUGIN, notice, snapshots } from './messages.js'
import { routeOf, trials } from './route.js'

const DEFAULT_ORDER = 100

/**
 * @param {Context} ctx
 * @param {Config} config its onMissing is kept current
 */
export async function followSteps(ctx, config) {
  /** @type {{order: number, remove(): void} | undefined} */
  let section
  /** @param {number} order */
  const place = (order) => {
    if (section?.order === order) return
    section?.remove()
    // As a variable's value the text is safe; in the section itself, {{x}} would fail the turn.
    section = { order, remove: ctx.systemPrompt.section({ name: PLUGIN, order, text: `{{${PLUGIN}}}` }) }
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
      config.onMissing = step.onMissing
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
      if (lastGood === undefined) return config.onMissing === 'silent' ? '' : `${trouble} Tell the user so, and that \`rulesfs doctor\` finds the cause.`
      tell(memory, `${trouble} Those that you have are the last that could be read. Tell the user so.`)
      return lastGood
    }
  }

  ctx.systemPrompt.variable(PLUGIN, () => '')
  place(DEFAULT_ORDER)

  ctx.on('system-prompt/assemble', async (assembly, context, next) => {
    if (trials.has(context)) return next()
    const agent = context?.agent
    const rules = await fetchRules(agent)
    assembly.variables[PLUGIN] = rules
    if (agent) memoryOf(agent.session).asMessage = (await routeOf(ctx, agent)) === 'message' ? rules : ''
    return next()
  })

  /** @param {Agent} agent */
  const missingRules = (agent) => snapshots(agent, memoryOf(agent.session).asMessage ?? '')

  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    // A message added to an empty first step would start a turn that nobody asked for.
    if (decision.kind !== 'enter' || (step === 1 && decision.messages.length === 0)) return decision
    const memory = memoryOf(agent.session)
    memory.steps++
    const added = [...missingRules(agent), ...memory.notices.splice(0).map((text) => notice(text.split('. ')[0], text))]
    if (memory.reminder) added.push(notice('Reminder of your rules', memory.reminder))
    return { ...decision, messages: [...decision.messages, ...added] }
  })

  // A request that was too long is compacted and sent again, with no step in between.
  ctx.on(
    'agent/request-error',
    async ({ agent }, next) => {
      const action = await next()
      if (action?.kind === 'retry') for (const rules of missingRules(agent)) agent.session.append('user/message', rules, { surfaceOp: 'append' })
      return action
    },
    { prepend: true },
  )

  await fetchRules() // learns the section's order before the first step
}
