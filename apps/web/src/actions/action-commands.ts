import type { Arguments, Turn } from '@atrium/contracts';

/** What the page that shows an action does with the person's decision. Each resolves once the page is current. */
export interface ActionCommands {
  busy: boolean;
  confirm: (actionId: string) => Promise<unknown>;
  cancel: (actionId: string) => Promise<unknown>;
  edit: (actionId: string, changes: Arguments) => Promise<Turn>;
  /** Fetches the action again, with whatever it is shown in. */
  refresh: () => Promise<void>;
}

export function actionPath(actionId: string): string {
  return `/api/actions/${encodeURIComponent(actionId)}`;
}
