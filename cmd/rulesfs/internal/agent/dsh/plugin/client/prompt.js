// What the model gets, and what the open session was given.

/** @import { Place } from './types.js' */
import { banner, folded, hint, pending, verbatim } from './controls.js'
import { useAnswer, usePage } from './hooks.js'
import { Fragment, h } from './toolkit.js'

export function PromptTab() {
  const page = usePage()
  const { answer, failure } = useAnswer(page, 'prompt', {})
  if (!answer) return pending(failure)
  if (!answer.text) return hint(page.t('noPrompt'))
  return h(Fragment, null, hint(page.t(page.place.dir ? 'promptWorkspace' : 'promptGlobal')), verbatim(page.t('tab.prompt'), answer.text))
}

/** @param {{open: Place, paused: boolean}} props */
function Delivered({ open, paused }) {
  const page = usePage()
  const { t } = page
  const { answer, failure } = useAnswer(page, 'session', open)
  if (!answer) return pending(failure)
  const record = verbatim(t('tab.session'), answer.delivered)
  if (paused) return h(Fragment, null, hint(t('sessionPaused')), folded(t('givenBefore'), record))
  return h(Fragment, null, answer.route && banner('info', t(`route.${answer.route}`)), record)
}

/** @param {{open?: Place, paused: boolean}} props */
export function SessionTab({ open, paused }) {
  const { t } = usePage()
  return open ? h(Delivered, { key: open.session, open, paused }) : hint(t('noSession'))
}
