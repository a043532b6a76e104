// Which DSH this is. No service says so, but its program lies in its package.

import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'

export function dshVersion() {
  try {
    const { name, version } = JSON.parse(readFileSync(join(realpathSync(process.argv[1]), '../../package.json'), 'utf8'))
    if (name === '@deepseek-ai/dsh') return String(version)
  } catch {
    // It is packaged in another way.
  }
  return 'unknown'
}
