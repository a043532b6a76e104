import type { english } from './english.js'

// What `rulesfs dsh-panel` takes and answers.

export type Shelf = 'p0' | 'p1' | 'p2' | 'p3' | 'disabled'
export type State = 'included' | 'truncated' | 'summarized' | 'omitted' | 'dormant' | 'disabled' | 'empty' | 'unreadable'
export type Kind = 'global' | 'project' | 'workspace'
/** Neither is set for the global rules. */
export type Place = { dir?: string; session?: string }
export type Ref = { scope: string; name: string; shelf?: Shelf }
export type Rule = Ref & {
  shelf: Shelf
  kind: Kind
  state: State
  title: string
  bytes: number
  reason?: string
  movedFrom?: Shelf
  leftOut?: boolean
  own?: boolean
}
export type Overview = {
  access: 'edit' | 'view' | 'off'
  /** With this, or with an access of off, nothing else is set. */
  noWorkspace?: boolean
  dir: string
  paused: boolean
  budget: number
  used: number
  tokens: number
  overflow: string
  total: number
  leftOut: number
  shelves: { shelf: Shelf; count: number; used: number }[]
  rules: Rule[]
  warnings: { name: string; message: string }[]
  untrusted?: string
}
export type Past = Ref & { removed: boolean; versions: { id: string; written: string }[] }
export type Preview = { digest: string; files: { name: string; text: string; problem?: string }[] }

export type Actions = {
  overview: [{ search: string }, Overview]
  prompt: [{}, { text: string }]
  session: [{}, { route?: 'section' | 'message'; delivered: string }]
  read: [{ rule: Ref }, { text: string; removed?: boolean }]
  history: [{}, { rules: Past[] }]
  version: [{ rule: Ref; version: string }, { text: string }]
  untrusted: [{}, Preview]
  create: [{ name: string; to?: Shelf; text: string }, { rule: Required<Ref> }]
  save: [{ rule: Ref; base: string; text: string }, { conflict?: boolean; text: string }]
  rename: [{ rule: Ref; name: string }, { rule: Ref }]
  move: [{ rules: Ref[]; to: Shelf | 'enabled' }, {}]
  remove: [{ rules: Ref[] }, {}]
  restore: [{ rule: Ref; version: string }, {}]
  undo: [{}, { files: string[] }]
  pause: [{ paused: boolean }, {}]
  set: [{ name: 'budget' | 'overflow'; value: string }, {}]
  trust: [{ digest: string }, {}]
}
export type Call = <A extends keyof Actions>(action: A, fields: Actions[A][0] & Place) => Promise<Actions[A][1]>

// The page's own.

export type Words = Record<keyof typeof english, string>
export type Translate = (key: keyof Words, params?: Record<string, string | number>) => string
export type Note = { text: string; failed?: boolean }
/** A rule being edited, or with no `rule`, a new one. */
export type Subject = { place: Place; rule?: Ref; kind?: Kind; own?: boolean; focus?: 'name' }
export type Draft = { subject: Subject; name: string; text: string; base: string; shelf?: Shelf }

/** One rule, or those of a folder in one tier. */
export type Group = { name: string; rules: Rule[] }
export type Handling = {
  searching: boolean
  few: boolean
  dragged?: Group
  drag(group: Group | undefined): void
  move(group: Group, to: Shelf | 'enabled'): void
  remove(group: Group): void
}

export type Page = {
  t: Translate
  call: Call
  place: Place
  /** Rises with each change made here, so that all that is shown is asked for again. */
  changes: number
  editable: boolean
  /** Makes a change, and says how it went. It gives undefined after a failure. */
  act<A extends keyof Actions>(action: A, fields: Actions[A][0] & Place, done?: (answer: Actions[A][1]) => string): Promise<Actions[A][1] | undefined>
  edit(subject: Subject): void
}

// The parts of DSH's client that the page uses.

export type SectionProps = {
  t: Translate
  useSessions<T>(select: (sessions: { current?: string; byId: Record<string, { cwd?: string } | undefined> }) => T): T
}
export type Context = {
  inject(services: string[], use: (ctx: Context) => void): void
  effect(start: () => () => void): void
  locale: { register(namespace: string, words: Record<'en' | 'zh', Words>): () => void; bind(namespace: string): Translate }
  slots: {
    inject(slot: string, use: () => void): void
    register(entry: { name: string; id: string; order: number; locale: string; label(): string }, component: (props: SectionProps) => unknown): void
  }
  connection: {
    rpc: { call(channel: string, endpoint: string, payload: object): Promise<{ ok: true; value: any } | { ok: false; error: { message: string } }> }
  }
}
