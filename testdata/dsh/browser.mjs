// Drives Chromium for the tests and the manual's screenshot. Each line of input is a JSON list: a Playwright
// selector, or "" for the page; a method; and its arguments. Each gets a line of output: {value} or {error}.
// Usage: node browser.mjs TOOLS_DIR CHROMIUM

import { createRequire } from 'node:module'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const [tools, executablePath] = process.argv.slice(2)
const { chromium } = createRequire(join(tools, 'web/'))('playwright-core')
const offline = ['--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync']
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--no-proxy-server', ...offline] })
const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1100, height: 860 } })
page.setDefaultTimeout(120_000) // the machine may be busy

/** @type {string[]} */
const thrown = []
page.on('pageerror', (/** @type {Error} */ cause) => thrown.push(cause.message))

/**
 * @param {string} selector
 * @param {string} method such as `click` or `mouse.down`
 * @param {unknown[]} args
 */
function run(selector, method, ...args) {
  if (method === 'thrown') return thrown
  const [name, part] = method.split('.').toReversed()
  const target = selector ? page.locator(selector) : (page[part] ?? page)
  return target[name](...args)
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    const [selector, method, ...args] = JSON.parse(line)
    const value = await run(selector, method, ...args)
    console.log(JSON.stringify({ value: ['goto', 'reload', 'screenshot'].includes(method) ? null : value }))
  } catch (cause) {
    console.log(JSON.stringify({ error: String(cause) }))
  }
}
await browser.close()
