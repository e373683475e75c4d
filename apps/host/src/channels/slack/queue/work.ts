import type { Decision, FollowUp, Locale, Outcome } from '@atrium/contracts';
import type { TurnRecord } from '../../../assistant/turn/turn-record.js';
import type { FormTarget } from '../blocks/buttons.js';
import type { Entries } from '../blocks/form.js';
import type { Destination, Posted } from '../slack-api.js';

export interface SlackFile {
  id: string;
  name?: string | undefined;
  url?: string | undefined;
}

export interface MessageWork {
  type: 'message';
  text: string;
  files: SlackFile[];
  /** Names its conversation: `threadOf` the place where it was written. */
  thread: string;
  /** Of a direct message outside a thread, which Slack's agent view makes the start of one. */
  rootTs?: string | undefined;
  /** When it was written, by Slack's clock. A slash command has none. */
  ts?: string;
  /** When it came, in milliseconds by the host's clock. */
  receivedAt?: number;
}

export interface FormWork {
  type: 'form';
  target: FormTarget;
  entries: Entries;
  files: Record<string, SlackFile>;
}

/** What a Slack user did, or what follows from it. `place` is where the answer goes, and is never a shared channel. */
export type PersonWork = { userId: string; place: Destination } & (
  | MessageWork
  | FormWork
  | ({ type: 'call' } & FormTarget)
  | { type: 'confirm' | 'cancel'; actionId: string }
  | { type: 'confirmAll'; actionIds: string[] }
  | { type: 'refresh'; actionId: string }
  | { type: 'decide'; notificationId: string; decision: Decision }
  | { type: 'home' }
  | { type: 'mute'; kinds: string[] }
);

export interface NotifyWork {
  type: 'notify';
  notificationId: string;
  /** It is one of many, such as an announcement. */
  isBulk: boolean;
}

export type Work = PersonWork | NotifyWork;

/** What is to be posted of a turn. As in the turn's record, a private result is only a reference. */
export interface SlackReply {
  conversationId?: string;
  locale: Locale;
  reply: string;
  /** Only of a reply that a model wrote. */
  outcome?: Outcome | undefined;
  /** On steps that came to nothing, where the reply is silent about them. */
  notes?: string[];
  cards: TurnRecord['cards'];
  actionIds: string[];
  /** Those of the actions that it asks about. They are posted last, even if they have a message already. */
  askedIds?: string[];
  suggestions: FollowUp[];
  /** The answers to a question about one action. Each completes that action. */
  choices?: { actionId: string; options: FollowUp[] };
  /** A form that was refused, as it was filled in. */
  refusedForm?: FormTarget;
}

/** How far a job has come, so that another attempt repeats neither its turn nor its messages. */
export interface Progress {
  turnId?: string;
  /** The actions that a typed yes or no is to. */
  answers?: string[];
  /** The proposal that a click on Approve or Reject confirms, and the message that becomes its receipt. */
  deciding?: { actionId: string; post: Posted };
  /** The thread in which a status is shown. */
  threadTs?: string;
  /** A stream was asked for, and may be in Slack even if `streamed` is not known. */
  streamBegun?: boolean;
  streamed?: Posted;
  answer?: SlackReply;
  sent?: number;
  /** The message that was last about to be posted, and may be in Slack. */
  posting?: { step: number; mark: string };
}

export const UNTHREADED = '';

export function threadOf({ channel, threadTs }: Destination): string {
  return threadTs ? `${channel}/${threadTs}` : UNTHREADED;
}
