// React and DSH's own controls, as DSH lends them to a plugin.

export const { Fragment, createContext, createElement: h, useContext, useEffect, useLayoutEffect, useRef, useState } = require('react')
export const ui = require('@deepseek-ai/dsh-client-ui-primitives')
