// What the model is told at each step: the rules, reminders and notices.

/** @import { Agent, Config, Context, Rules, Step } from './types.js' */
import { ask, describe } from './ask.js'
import { memoryOf } from './memory.js'
import { notice, snapshots, standingNotices } from './messages.js'
import { dshVersion } from './probe.js'
import { addSections, routeOf, sectionTexts, trials } from './sections.js'
import { sessionOf } from './session.js'

/**
 * @param {Context} ctx
 * @param {Config} config its onMissing is kept current
 */
export async function followSteps(ctx, config) {
  const place = addSections(ctx)
  const version = dshVersion()

  /**
   * Returns the current text; failing that, the last good one; failing that, a word that there is none.
   * @param {Agent} [agent]
   * @returns {Promise<Rules>}
   */
  async function fetchRules(agent) {
    const memory = memoryOf(agent?.session)
    memory.reminder = undefined
    try {
      const step = /** @type {Step} */ (await ask(config, 'dsh-step', { ...(await sessionOf(ctx, agent)), step: memory.steps + 1, version }))
      const rules = step.text === undefined ? undefined : { text: step.text, sectionLines: step.sectionLines }
      config.onMissing = step.onMissing
      memory.notice = step.notice ?? ''
      place(step.order)
      if (step.error !== undefined || !rules) {
        memory.rules ??= rules
        throw new Error(step.error)
      }
      Object.assign(memory, { rules, reminder: step.reminder, trouble: undefined })
      return rules
    } catch (cause) {
      const trouble = `The user's standing rules cannot be read now (${describe(cause)}).`
      const lastGood = memory.rules ?? memoryOf().rules
      if (!lastGood) return { text: config.onMissing === 'silent' ? '' : `${trouble} Tell the user so, and that \`rulesfs doctor\` finds the cause.` }
      memory.trouble = `${trouble} Those that you have are the last that could be read. Tell the user so.`
      return lastGood
    }
  }

  ctx.on('system-prompt/assemble', async (assembly, context, next) => {
    if (trials.has(context)) return next()
    const agent = memoryOf(context?.agent?.session).opening ? undefined : context?.agent // that turn must not pin the session, or count as a step
    const rules = await fetchRules(agent)
    Object.assign(assembly.variables, sectionTexts(rules))
    if (agent) memoryOf(agent.session).asMessage = (await routeOf(ctx, agent)) === 'message' ? rules.text : ''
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
    const added = missingRules(agent)
    // Until rulesfs has answered, there is no telling whether an earlier notice still holds.
    const notices = [memory.trouble, memory.callTrouble, memory.notice]
    if (notices.some((text) => text !== undefined)) added.push(...standingNotices(agent, notices))
    if (memory.reminder) added.push(notice(agent, 'Reminder of your rules', memory.reminder))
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

  await fetchRules() // learns the sections' order before the first step
}
