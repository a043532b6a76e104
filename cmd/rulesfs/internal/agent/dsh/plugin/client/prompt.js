// What the model gets, and what the open session was given.

/** @import { Place } from './types.js' */
import { banner, folded, hint, pending, verbatim } from './controls.js'
import { t } from './format.js'
import { useAnswer, usePage } from './hooks.js'
import { fragment } from './toolkit.js'

export function PromptTab() {
  const { place } = usePage()
  const { answer, failure } = useAnswer('prompt', {})
  if (!answer) return pending(failure)
  if (!answer.text) return hint(t('noPrompt'))
  return fragment(hint(t(place.dir ? 'promptWorkspace' : 'promptGlobal')), verbatim(t('tab.prompt'), answer.text))
}

/** @param {{open: Place, paused: boolean}} props */
export function SessionTab({ open, paused }) {
  const { answer, failure } = useAnswer('session', open)
  if (!answer) return pending(failure)
  const record = verbatim(t('tab.session'), answer.delivered)
  if (paused) return fragment(hint(t('sessionPaused')), folded(t('givenBefore'), record))
  return fragment(answer.route && banner('info', t(`route.${answer.route}`)), record)
}
