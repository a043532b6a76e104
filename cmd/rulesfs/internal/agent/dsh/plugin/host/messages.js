// The messages that the plugin adds to a conversation.

/** @import { Agent, Message, Source } from './types.js' */
import { randomUUID } from 'node:crypto'
import { messagesOf } from './session.js'

export const PLUGIN = 'rulesfs'

/** As DSH bounds its own. */
const MAX_SUMMARY = 120

const REPLACED = 'These replace the standing rules in earlier messages.'
const WITHDRAWN = 'The standing rules in earlier messages no longer apply.'
const NOTICE_LEAD = 'A notice from rulesfs, in place of any earlier one:'
const NO_NOTICE = 'The earlier notice no longer holds. Follow the standing rules that you have now.'

/**
 * Session format 4 refuses the older spelling. A session of an earlier format that has the newer one cannot be upgraded.
 * @param {Agent} agent
 */
const sourceFor = ({ session }) => (session.header.version >= 4 ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN })

/**
 * Ours among what the model will be sent. To go by that is right after a resume, a fork or a compaction too.
 * @param {Agent} agent
 */
const ownMessages = (agent) => messagesOf(agent).filter(({ source }) => source?.plugin === PLUGIN || source?.kind === `plugin:${PLUGIN}`)

/** @param {string} text */
const framed = (text) => `<system-reminder>\n${text.trimEnd().replaceAll('</system-reminder>', '<\\/system-reminder>')}\n</system-reminder>`

/**
 * Without an id, the session could never be resumed.
 * @param {Agent} agent
 * @param {string} text
 * @param {Partial<Source>} form
 * @returns {Message}
 */
const message = (agent, text, form) => ({ id: randomUUID(), role: 'user', content: [{ type: 'text', text: framed(text) }], source: { ...sourceFor(agent), ...form } })

/**
 * @param {Agent} agent
 * @param {string} summary shown in the chat until the message is opened
 * @param {string} text
 */
export const notice = (agent, summary, text) =>
  message(agent, text, { form: 'notice', summary: summary.length > MAX_SUMMARY ? `${summary.slice(0, MAX_SUMMARY - 1).toWellFormed()}…` : summary })

/**
 * Returns the message, if one is needed, after which just these notices stand in the conversation.
 * @param {Agent} agent
 * @param {(string | undefined)[]} notices
 */
export function standingNotices(agent, notices) {
  const text = notices.filter(Boolean).join('\n')
  // A subagent is told nothing of projects, and so must not be told that its parent's notice has ended.
  if (!text && agent.session.header.origin === 'subagent') return []
  const texts = ownMessages(agent).map(({ content }) => content[0].text)
  const held = texts.findLast((earlier) => earlier.startsWith(`<system-reminder>\n${NOTICE_LEAD}`))
  const now = `${NOTICE_LEAD}\n${text || NO_NOTICE}`
  return (held ? held === framed(now) : !text) ? [] : [notice(agent, (text || NO_NOTICE).split('. ')[0], now)]
}

/**
 * Returns the message, if one is needed, after which the conversation holds just these rules.
 * @param {Agent} agent
 * @param {string} rules
 */
export function snapshots(agent, rules) {
  const last = ownMessages(agent).findLast(({ source }) => source.form === 'snapshot')
  const held = last?.source.sections?.[0].text ?? WITHDRAWN
  const text = rules || WITHDRAWN
  if (held === text) return []
  return [message(agent, last && rules ? `${REPLACED}\n\n${text}` : text, { form: 'snapshot', sections: [{ name: PLUGIN, text }] })]
}
