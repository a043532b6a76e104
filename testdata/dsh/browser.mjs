// Drives Chromium for the tests and the manual's screenshot. Each line of input is a JSON list: a Playwright
// selector, or "" for the page; a method; and its arguments. Each gets a line of output: {value} or {error}.
// Usage: node browser.mjs TOOLS_DIR CHROMIUM [LOCALE]

import { createRequire } from 'node:module'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const [tools, executablePath, locale = 'en-US'] = process.argv.slice(2)
const { chromium } = createRequire(join(tools, 'web/'))('playwright-core')
const offline = ['--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync']
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--no-proxy-server', ...offline] })
const context = await browser.newContext({ locale, viewport: { width: 1100, height: 860 } })
context.setDefaultTimeout(120_000) // the machine may be busy
let page = await context.newPage()

/** @type {string[]} */
const thrown = []
context.on('weberror', (/** @type {{error(): Error}} */ report) => thrown.push(report.error().message))

/**
 * @param {string} selector
 * @param {string} method such as `click` or `mouse.down`
 * @param {unknown[]} args
 */
async function run(selector, method, ...args) {
  if (method === 'thrown') return thrown
  if (method === 'tab') return (page = context.pages()[Number(args[0])] ?? (await context.newPage())).bringToFront()
  if (method === 'addCookies') return context.addCookies(args)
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
