// What the model gets, and what the open session was given.

/** @import { Place } from './types.js' */
import { banner, hint, pending, verbatim } from './controls.js'
import { useAnswer, usePage } from './hooks.js'
import { Fragment, h } from './toolkit.js'

export function PromptTab() {
  const page = usePage()
  const { answer, failure } = useAnswer(page, 'prompt', {})
  if (!answer) return pending(failure)
  if (!answer.text) return hint(page.t('noPrompt'))
  return h(Fragment, null, hint(page.t(page.place.dir ? 'promptWorkspace' : 'promptGlobal')), verbatim(page.t('tab.prompt'), answer.text))
}

/** @param {{open: Place}} props */
function Delivered({ open }) {
  const page = usePage()
  const { answer, failure } = useAnswer(page, 'session', open)
  if (!answer) return pending(failure)
  return h(
    Fragment,
    null,
    answer.route && banner('info', page.t(`route.${answer.route}`)),
    answer.delivered ? verbatim(page.t('tab.session'), answer.delivered) : hint(page.t('nothingDelivered')),
  )
}

/** @param {{open?: Place}} props */
export function SessionTab({ open }) {
  const { t } = usePage()
  return open ? h(Delivered, { key: open.session, open }) : hint(t('noSession'))
}
