import type { Arguments, Turn } from '@atrium/contracts';

/** What the page that shows an action does with the person's decision. Each resolves once the page is current. */
export interface ActionCommands {
  busy: boolean;
  /** Gives the reason why a plan was not started, where the conversation does not. */
  confirm: (actionIds: string[]) => Promise<string | undefined>;
  cancel: (actionId: string) => Promise<unknown>;
  edit: (actionId: string, changes: Arguments) => Promise<Turn>;
  /** Fetches the action again, with whatever it is shown in. */
  refresh: () => Promise<void>;
}

/** What a step needs of the plan that confirms it. */
export interface Plan {
  /** Keeps the plan from being confirmed until the returned function is called. */
  hold: () => () => void;
}

export function actionPath(actionId: string): string {
  return `/api/actions/${encodeURIComponent(actionId)}`;
}
