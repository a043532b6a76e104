// The host half of the Rules page. It checks nothing: `rulesfs dsh-panel` does.

/** @import { Config, Context } from './types.js' */
import { ask, describe } from './ask.js'
import { hearLanguage, isPrivate } from './probe.js'
import { routeOf } from './sections.js'
import { directoryOf } from './session.js'

/** A change that is given up on may still be made, so the page waits longer than a step does. */
const PAGE_TIMEOUT_MS = 30_000

/**
 * The directories that the page may ask about, each with its sessions. One that has moved is also where it is now.
 * @param {Context} ctx
 */
const workspacesOf = (ctx) => [
  ...(ctx.get('workspaceRegistry')?.list() ?? []).map(({ path, sessionIds }) => ({ path, sessions: sessionIds })),
  ...(ctx.get('agents')?.list() ?? []).map((agent) => ({ path: directoryOf(ctx, agent), sessions: [agent.id] })),
]

/**
 * @param {Context} ctx
 * @param {Config} config
 */
export function answerPage(ctx, config) {
  /**
   * What the page sent stays apart from what DSH vouches for.
   * @param {string} path by which it came
   * @param {string} action
   * @param {Record<string, unknown> | undefined} page
   */
  async function relay(path, action, page) {
    try {
      if (action === 'language') {
        hearLanguage(page?.language)
        return { ok: true, value: {} }
      }
      const agent = action === 'session' ? ctx.get('agents')?.get(page?.session) : undefined
      const [route, fromUser] = await Promise.all([agent && routeOf(ctx, agent), isPrivate(ctx, path)])
      const request = { action, page, workspaces: workspacesOf(ctx), route, private: fromUser }
      return { ok: true, value: await ask(config, 'dsh-panel', request, PAGE_TIMEOUT_MS) }
    } catch (cause) {
      return { ok: false, error: { code: 'internal', message: describe(cause), details: {} } } // DSH knows no code of ours
    }
  }

  const { connection } = ctx
  if (!connection.fetch?.register) {
    connection.rpc.handle('/rulesfs', (action, page) => relay('/rulesfs/overview', action, page), { authority: 'loopback' })
    return
  }
  // Later versions take only such a route. It speaks the envelope of DSH's own calls, so that the page can make those.
  const path = '/api/rulesfs'
  /** @param {Request} request */
  async function fetch(request) {
    const isJSON = request.headers.get('content-type')?.startsWith('application/json') // which no other site's form can send
    const call = isJSON && (await request.json().catch(() => {}))
    if (!call?.payload) return new Response('not a call of the Rules page', { status: 400 })
    return Response.json({ type: 'server-response', rpcId: call.rpcId, result: await relay(path, call.payload.action, call.payload.page) })
  }
  connection.fetch.register({ path, methods: ['POST'], requestBody: 'buffered', fetch })
}

/**
 * DSH serves the client half of a row that names a package. In the patch file such a row would stop DSH from
 * booting once node_modules was cleaned out; made here, it costs only the page.
 * @param {Context} ctx
 */
export async function showPage(ctx) {
  const { loader } = ctx
  const row = loader.create({ name: 'dsh-rulesfs' })
  ctx.effect(() => () => row.then((id) => loader.remove(id)).catch(() => {}))
  await row
}
