// The host half of the Rules page. It checks nothing: `rulesfs dsh-panel` does.

/** @import { Config, Context } from './types.js' */
import { ask, describe } from './ask.js'
import { routeOf } from './route.js'

/** A change that is given up on may still be made, so the page waits longer than a step does. */
const PAGE_PATIENCE_MS = 30_000

/**
 * @param {Context} ctx
 * @param {Config} config
 */
export function answerPage(ctx, config) {
  /**
   * What the page sent stays apart from what DSH vouches for.
   * @param {string} action
   * @param {unknown} page
   */
  async function relay(action, page) {
    try {
      const known = ctx.get('workspaceRegistry')?.list() ?? []
      const workspaces = known.map(({ path, sessionIds }) => ({ path, sessions: sessionIds }))
      const agent = action === 'session' ? ctx.get('agents')?.get(Object(page).session) : undefined
      const route = agent && (await routeOf(ctx, agent))
      return { ok: true, value: await ask(config, 'dsh-panel', { action, page, workspaces, route }, PAGE_PATIENCE_MS) }
    } catch (cause) {
      return { ok: false, error: { code: 'internal', message: describe(cause), details: {} } } // DSH knows no code of ours
    }
  }
  ctx.connection.rpc.handle('/rulesfs', relay, { authority: 'loopback' })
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
