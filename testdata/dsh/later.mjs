// A DSH plugin for tests. It gives 0.1.0-rc.8 the ways of the later versions, as their source has them.

import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'

/**
 * @typedef {import('node:http').IncomingMessage} Incoming
 * @typedef {import('node:http').ServerResponse} Outgoing
 * @typedef {{id: string, header: {cwd: string, parentSession?: string, origin?: string}}} Session
 * @typedef {{source: {kind: string, plugin?: string}}} Message
 * @typedef {{sections: {name: string, text: string}[], variables: Record<string, string>}} Assembly
 * @typedef {{
 *   on(event: string, listener: (...args: any[]) => unknown, options?: {prepend: boolean}): void,
 *   provide(name: string, service: object): void,
 *   connection: object,
 *   webServer: {server: import('node:http').Server, register(route: object): void},
 * }} Context
 */

export const inject = ['connection', 'webServer']

const home = String(process.env.HOME)

/**
 * @param {unknown} _
 * @param {() => Promise<{messages?: Message[]}>} next
 */
async function refuseOldSource(_, next) {
  const decision = await next()
  if (decision.messages?.some(({ source }) => source.kind === 'plugin' && source.plugin === 'rulesfs')) throw new Error('source kind "plugin" is refused')
  return decision
}

/**
 * Format 4 refuses the source kind `plugin`, and a fork has no parent. The rest of rc.8 needs its own header.
 * @param {Context} ctx
 */
function useFormat4(ctx) {
  ctx.on('session/created', (/** @type {Session} */ session) => {
    const own = session.header
    const isFork = own.parentSession !== undefined && own.origin !== 'subagent'
    const later = { ...own, version: 4, isSeeded: isFork, parentSession: isFork ? undefined : own.parentSession }
    Object.defineProperty(session, 'header', { get: () => (new Error().stack?.split('\n')[2].includes('rulesfs.mjs') ? later : own) })
  })
  ctx.on('agent/pre-step', refuseOldSource, { prepend: true })
}

/**
 * A plugin's route is an exact path beneath /api, and rpc.handle fails.
 * @param {Context} ctx
 */
function useFetchRoutes({ connection, webServer }) {
  /** @param {{path: string, fetch(request: Request): Promise<Response>}} route */
  const register = ({ path, fetch }) =>
    webServer.register({
      kind: 'exact',
      path,
      async handler(/** @type {Incoming} */ incoming, /** @type {Outgoing} */ outgoing) {
        const headers = { 'content-type': incoming.headers['content-type'] ?? '' }
        const response = await fetch(new Request(`http://127.0.0.1${path}`, { method: 'POST', headers, body: await buffer(incoming) }))
        outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text())
      },
    })
  const service = Object.getPrototypeOf(connection)
  const rpcOf = Object.getOwnPropertyDescriptor(service, 'rpc')?.get
  Object.defineProperty(service, 'fetch', { value: { register } })
  Object.defineProperty(service, 'rpc', {
    get() {
      return { ...rpcOf?.call(this), handle: undefined }
    },
  })
}

/**
 * All of /api needs a cookie. The file ~/login holds the status for a request without one; with no file there is no login.
 * @param {Context} ctx
 */
function useLogin({ webServer: { server } }) {
  const [serve] = server.listeners('request')
  server.removeAllListeners('request').on('request', (incoming, outgoing) => {
    const isRefused = incoming.url?.startsWith('/api/') && existsSync(join(home, 'login')) && !incoming.headers.cookie?.includes('login=yes')
    if (isRefused) outgoing.writeHead(Number(readFileSync(join(home, 'login'), 'utf8'))).end()
    else serve(incoming, outgoing)
  })
}

/**
 * The file ~/moved/SESSION holds where a session has moved to.
 * @param {Context} ctx
 */
function useWorkingDirectory(ctx) {
  const get = (/** @type {Session} */ { id, header }) => (existsSync(join(home, 'moved', id)) ? readFileSync(join(home, 'moved', id), 'utf8') : header.cwd)
  ctx.provide('workingDirectory', { get })
}

/**
 * A section that changes is appended to the conversation, here to ~/appended/SESSION. One that is left out stays in force.
 * @param {Context} ctx
 */
function appendChangedSections(ctx) {
  /** @type {Map<string, string>} */
  const admitted = new Map()
  /**
   * @param {unknown} _
   * @param {{agent?: {id: string}, signal?: AbortSignal}} context
   * @param {() => Promise<Assembly>} next
   */
  const admit = async (_, { agent, signal }, next) => {
    const assembly = await next()
    for (const section of agent && signal ? assembly.sections.filter(({ name }) => name.startsWith('rulesfs')) : []) {
      const [key, text] = [`${agent?.id} ${section.name}`, assembly.variables[section.text.slice(2, -2)]]
      if ((admitted.get(key) ?? '') !== text) appendFileSync(join(home, 'appended', String(agent?.id)), `${section.name}: ${text || 'no longer applies'}\n`)
      admitted.set(key, text)
    }
    return assembly
  }
  ctx.on('system-prompt/assemble', admit, { prepend: true })
}

/** @param {Context} ctx */
export function apply(ctx) {
  for (const imitate of [useFormat4, useFetchRoutes, useLogin, useWorkingDirectory, appendChangedSections]) imitate(ctx)
}
