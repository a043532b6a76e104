// The messages that the plugin adds to a conversation.

/** @import { Agent, Message, Source } from './types.js' */
import { randomUUID } from 'node:crypto'

export const PLUGIN = 'rulesfs'

/** As DSH bounds its own. */
const MAX_SUMMARY = 120

const REPLACED = 'These replace the standing rules in earlier messages.'
const WITHDRAWN = 'The standing rules in earlier messages no longer apply.'

/**
 * Without an id, the session could never be resumed.
 * @param {string} text
 * @param {Partial<Source>} form
 * @returns {Message}
 */
const message = (text, form) => ({
  id: randomUUID(),
  role: 'user',
  content: [{ type: 'text', text: `<system-reminder>\n${text.trimEnd().replaceAll('</system-reminder>', '<\\/system-reminder>')}\n</system-reminder>` }],
  source: { kind: 'plugin', plugin: PLUGIN, ...form },
})

/**
 * @param {string} summary shown in the chat until the message is opened
 * @param {string} text
 */
export const notice = (summary, text) => message(text, { form: 'notice', summary: summary.length > MAX_SUMMARY ? `${summary.slice(0, MAX_SUMMARY - 1).toWellFormed()}…` : summary })

/**
 * Returns the message, if one is needed, after which the conversation holds just these rules. It goes by what
 * the model will be sent, and so is right after a resume, a fork or a compaction.
 * @param {Agent} agent
 * @param {string} rules
 */
export function snapshots(agent, rules) {
  const last = agent.session.deriveMessages?.().findLast(({ source }) => source?.plugin === PLUGIN && source.form === 'snapshot')
  const held = last?.source.sections?.[0].text ?? WITHDRAWN
  const text = rules || WITHDRAWN
  if (held === text) return []
  return [message(last && rules ? `${REPLACED}\n\n${text}` : text, { form: 'snapshot', sections: [{ name: PLUGIN, text }] })]
}
