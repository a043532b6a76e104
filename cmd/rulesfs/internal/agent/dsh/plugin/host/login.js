// Whether only the user can reach one of DSH's routes.

/** @import { Context } from './types.js' */
import { request } from 'node:http'

const PROBE_MS = 2000

/**
 * Asks the route with no credentials, as any other program could. Only a demand for a login counts.
 * @param {Context} ctx
 * @param {string} path
 * @returns {Promise<boolean>}
 */
export async function isPrivate(ctx, path) {
  const server = ctx.get('webServer')
  if (!server) return !ctx.get('connection') // as in a terminal, where there are no routes
  const host = ['0.0.0.0', '::'].includes(server.host) ? '127.0.0.1' : server.host
  const options = { host, port: server.port, path, method: 'POST', headers: { 'content-type': 'application/json' } }
  return new Promise((resolve, reject) => {
    // An agent of its own, so that no proxy answers in DSH's place.
    const probe = request({ ...options, agent: false, signal: AbortSignal.timeout(PROBE_MS) }, (response) => resolve(response.resume().statusCode === 401))
    probe.on('error', reject).end()
  }).catch(() => false)
}
