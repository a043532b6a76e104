// The browser's storage, which may be full or forbidden.

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} undefined if it failed
 */
export function withStorage(use) {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}
