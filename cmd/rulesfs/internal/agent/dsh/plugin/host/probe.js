// What the plugin finds out about the DSH that it runs in: its version, its language, and whether it has a login.

/** @import { Context } from './types.js' */
import { readFileSync, realpathSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'

/** No service says so, but DSH's program lies in its package. */
export function dshVersion() {
  try {
    const { name, version } = JSON.parse(readFileSync(join(realpathSync(process.argv[1]), '../../package.json'), 'utf8'))
    if (name === '@deepseek-ai/dsh') return String(version)
  } catch {
    // It is packaged in another way.
  }
  return 'unknown'
}

/** @type {string | undefined} */
let browserLanguage

/**
 * Until the user chooses a language, only the browser knows which one DSH shows.
 * @param {unknown} tag
 */
export const hearLanguage = (tag) => void (browserLanguage = tag === 'zh' ? 'zh' : 'en')

/** @param {Context} ctx */
export function languageOf(ctx) {
  const chosen = ctx.get('settings')?.describe?.().find(({ ns }) => ns === 'locale')?.value?.preference
  return chosen ?? browserLanguage ?? new Intl.DateTimeFormat().resolvedOptions().locale
}

const PROBE_MS = 2000

/**
 * Whether only the user can reach a route. It asks with no credentials, and only a demand for a login counts.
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
