// The rulesfs plugin for opencode. `rulesfs connect opencode` writes this file; `rulesfs disconnect opencode` removes it.
//
// It only carries text between opencode and a child `rulesfs` process, which decides everything.
// Nothing but a denial may throw into opencode, where it would fail the turn.

import { spawn } from 'node:child_process'

/**
 * The parts of opencode that are used here, and what rulesfs answers.
 * @typedef {{session: {get(request: {path: {id: string}}): Promise<{data?: {parentID?: string, directory?: string}}>}}} Client
 * @typedef {{type: string, properties: {sessionID?: string}}} Event
 * @typedef {{system?: string[], denial?: string}} Reply
 */

const config = { binary: '', rules: '', state: '' }

const PATIENCE_MS = 15000

/**
 * Runs rulesfs with JSON in and out. Whatever goes wrong, it gives an empty reply in time.
 * @param {object} event
 * @returns {Promise<Reply>}
 */
function ask(event) {
  /** @type {Promise<Reply>} */
  const reply = new Promise((resolve, reject) => {
    const env = { ...process.env, XDG_STATE_HOME: config.state }
    const child = spawn(config.binary, ['opencode-hook', '--rules', config.rules], { env, stdio: ['pipe', 'pipe', 'ignore'] })
    const timer = setTimeout(() => {
      child.kill('SIGKILL')
      child.unref()
      child.stdout.destroy()
      reject(new Error('rulesfs did not answer'))
    }, PATIENCE_MS)
    let output = ''
    const finish = () => {
      clearTimeout(timer)
      resolve(Promise.resolve(output).then(JSON.parse))
    }
    child.on('error', finish).on('close', finish)
    child.stdin.on('error', () => {}).end(JSON.stringify(event))
    child.stdout.setEncoding('utf8').on('data', (chunk) => (output += chunk))
  })
  return reply.then((answer) => answer ?? {}, () => ({}))
}

/** @param {{client: Client, directory: string}} context */
export const Rulesfs = async ({ client, directory }) => {
  /** @type {Map<string, {parent?: string, cwd: string}>} */
  const places = new Map()
  /** @param {string} [session] */
  async function callerOf(session) {
    if (session && !places.has(session)) {
      const found = await client.session.get({ path: { id: session } }).catch(() => undefined)
      if (found?.data) places.set(session, { parent: found.data.parentID, cwd: found.data.directory ?? directory })
    }
    return { session, cwd: directory, ...places.get(session ?? '') }
  }

  /** @type {Promise<unknown>} opencode does not wait for a listener to events */
  let forgetting = Promise.resolve()

  return {
    /** @type {(input: {sessionID?: string}, output: {system: string[]}) => Promise<void>} */
    'experimental.chat.system.transform': async ({ sessionID }, { system }) => {
      if (system[0]?.startsWith('You are a title generator')) return
      await forgetting
      const reply = await ask({ event: 'request', ...(await callerOf(sessionID)), system })
      if (Array.isArray(reply.system)) system.splice(0, system.length, ...reply.system)
    },

    /** @type {(input: {tool: string, sessionID: string}, output: {args: unknown}) => Promise<void>} */
    'tool.execute.before': async ({ tool, sessionID }, { args }) => {
      const { denial } = await ask({ event: 'tool', ...(await callerOf(sessionID)), tool, input: args })
      if (denial) throw new Error(denial)
    },

    /** @type {(input: {event: Event}) => Promise<void>} */
    event: async ({ event }) => {
      // An undo removes messages, and with them the rules that denials had brought.
      if (event.type !== 'session.compacted' && event.type !== 'message.removed') return
      await (forgetting = ask({ event: 'compacted', session: event.properties.sessionID }))
    },
  }
}
