// What the script finds around it in the browser.

/** The text of style.css. */
declare const STYLE: string

declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ComponentProps, FC, ReactNode } from 'react'

  export type MenuItem =
    | { id: string; label: string; icon?: ReactNode; danger?: boolean }
    | { id: string; type: 'separator' }
    | { id: string; type: 'label'; text: ReactNode }

  export const Button: FC<ComponentProps<'button'> & { variant?: 'primary' | 'outline' | 'ghost'; size?: 'sm' | 'md'; icon?: ReactNode; 'data-modal-autofocus'?: boolean }>
  export const Modal: FC<{ open: boolean; title: string; description: string; closeLabel: string; footer: ReactNode; children?: ReactNode; onClose(): void }>
  export const Menu: FC<{
    open: boolean
    anchor: ReactNode
    items: MenuItem[]
    selectedId?: string
    align: 'start' | 'end'
    portal: boolean
    dense: boolean
    onSelect(id: string): void
    onClose(): void
  }>
}
