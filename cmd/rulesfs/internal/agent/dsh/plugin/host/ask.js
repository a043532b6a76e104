// Asking a child rulesfs process. A child can be abandoned, whereas a read of a stopped mount would block DSH's exit.

/** @import { Config } from './types.js' */
import { spawn } from 'node:child_process'

const LAST_LOOK_MS = 1000

/**
 * Runs rulesfs with JSON in and out. It settles at the first line of output, and does not wait for the process.
 * @param {Config} config
 * @param {string} command
 * @param {object} request
 * @returns {Promise<unknown>} undefined if it succeeded and printed nothing
 */
export function ask(config, command, request, timeoutMs = 5000) {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, XDG_STATE_HOME: config.state ?? process.env.XDG_STATE_HOME }
    const child = spawn(config.binary, config.rules ? [command, '--rules', config.rules] : [command], { cwd: '/', env })
    let output = ''
    let complaint = ''
    /** @param {() => void} outcome */
    const settle = (outcome) => {
      clearTimeout(timer)
      child.kill('SIGKILL')
      child.unref()
      for (const stream of child.stdio ?? []) stream?.destroy()
      outcome()
    }
    /** @param {unknown} cause */
    const fail = (cause) => settle(() => reject(cause))
    // In two parts: after DSH itself was busy, as at boot, a timer runs before the answer that is waiting is read.
    let timer = setTimeout(() => (timer = setTimeout(fail, LAST_LOOK_MS, new Error('rulesfs did not answer'))), timeoutMs - LAST_LOOK_MS)
    child.on('error', fail)
    if (!child.stdio) return // out of descriptors; the error follows
    child.on('close', (code) => (code === 0 ? settle(() => resolve(undefined)) : fail(new Error(complaint.trim() || 'rulesfs crashed'))))
    child.stdin.on('error', () => {}).end(JSON.stringify(request))
    child.stderr.setEncoding('utf8').on('data', (chunk) => (complaint += chunk))
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
      output += chunk
      if (!output.endsWith('\n')) return
      try {
        const answer = JSON.parse(output)
        settle(() => resolve(answer))
      } catch (cause) {
        fail(cause)
      }
    })
  })
}

/** @param {unknown} cause */
export const describe = (cause) => (cause instanceof Error ? cause.message : String(cause))
