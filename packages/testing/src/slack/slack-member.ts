import { randomUUID } from 'node:crypto';
import { eventually } from '../wait.js';
import type { SlackBlock, SlackView } from './block-rules.js';
import type { SlackServer } from './slack-server.js';
import { BOT_USER_ID, directChannel, type SlackMessage, type SlackUser, TEAM_ID } from './workspace.js';

type Modal = Extract<SlackView, { type: 'modal' }>;
type Input = Extract<SlackBlock, { type: 'input' }>['element'];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const newId = (prefix: string): string => prefix + randomUUID().slice(0, 8).toUpperCase();

export function buttonsIn({
  blocks,
}: {
  blocks: SlackBlock[];
}): { label: string; action_id: string; value: string }[] {
  return blocks
    .flatMap((block) => (block.type === 'actions' ? block.elements : []))
    .flatMap((each) => (each.type === 'button' ? { ...each, label: each.text.text } : []));
}

/** An input's state when nobody has touched it. */
function untouched(input: Input): object {
  switch (input.type) {
    case 'datepicker':
      return { selected_date: input.initial_date ?? null };
    case 'timepicker':
      return { selected_time: input.initial_time ?? null };
    case 'datetimepicker':
      return { selected_date_time: input.initial_date_time ?? null };
    case 'static_select':
      return { selected_option: input.initial_option ?? null };
    case 'multi_static_select':
    case 'checkboxes':
      return { selected_options: input.initial_options ?? [] };
    case 'file_input':
      return { files: [] };
    default:
      return { value: input.initial_value ?? null };
  }
}

/** One user of the stand-in's workspace, doing what a person does in Slack. */
export class SlackMember {
  readonly id = newId('U');
  readonly channel = directChannel(this.id);

  constructor(
    private readonly slack: SlackServer,
    email: string,
    traits: Partial<SlackUser> = {},
  ) {
    slack.workspace.users.push({ id: this.id, team_id: TEAM_ID, profile: { email }, ...traits });
  }

  /** What the app has sent them directly. */
  get messages(): SlackMessage[] {
    return this.slack.workspace.messages.filter(({ channel }) => channel === this.channel);
  }

  /** The first message that fits and came after `afterTs`, once there is one. */
  receives(pattern: RegExp, afterTs: string = ''): Promise<SlackMessage> {
    return eventually(() => {
      const later = this.messages.filter(({ ts }) => ts > afterTs);
      const message = later.find(({ text, blocks }) => text && pattern.test(text + JSON.stringify(blocks)));
      if (!message) throw new Error(`No message fits ${pattern}: ${JSON.stringify(later)}`);
      return message;
    });
  }

  /** Writes a direct message, and resolves to its `ts`. */
  async writes(words: string, more: { thread_ts?: string } = {}): Promise<string> {
    const ts = this.slack.workspace.nextTs();
    const text = words.replaceAll(/[&<>]/g, (sign) => ENTITIES[sign] ?? '');
    this.slack.workspace.written.push({ channel: this.channel, ts, threadTs: more.thread_ts, text });
    await this.causes({ type: 'message', channel_type: 'im', channel: this.channel, text, ts, ...more });
    return ts;
  }

  async asks(words: string, pattern: RegExp = /./, more: object = {}): Promise<SlackMessage> {
    return this.receives(pattern, await this.writes(words, more));
  }

  async mentions(channel: string, words: string): Promise<string> {
    const ts = this.slack.workspace.nextTs();
    await this.causes({ type: 'app_mention', channel, text: `<@${BOT_USER_ID}> ${words}`, ts });
    return ts;
  }

  /** Each call has a new event id. */
  async causes(event: object, url?: string): Promise<void> {
    const payload = {
      type: 'event_callback',
      team_id: TEAM_ID,
      event_id: newId('Ev'),
      event: { user: this.id, ...event },
    };
    if (!(await this.slack.deliver('events_api', payload, url)))
      throw new Error('The event was not acknowledged');
  }

  async commands(channel: string, text: string): Promise<string> {
    const ts = this.slack.workspace.nextTs();
    const payload = {
      command: '/atrium',
      text,
      user_id: this.id,
      channel_id: channel,
      team_id: TEAM_ID,
      trigger_id: this.trigger(),
    };
    if (!(await this.slack.deliver('slash_commands', payload)))
      throw new Error('The command was not acknowledged');
    return ts;
  }

  /** A file for a message's `files`. */
  uploads(name: string, bytes: Uint8Array): { id: string; name: string; url_private: string } {
    const id = newId('F');
    const file = { name, url_private: `${this.slack.url}/files/${id}` };
    this.slack.workspace.files.set(id, { ...file, bytes });
    return { id, ...file };
  }

  clicks(message: SlackMessage, label: string): Promise<void> {
    const button = buttonsIn(message).find((each) => each.label === label);
    if (!button) throw new Error(`No button is called ${label}: ${JSON.stringify(message.blocks)}`);
    const { channel, ts, threadTs: thread_ts, blocks } = message;
    return this.interacts({
      type: 'block_actions',
      channel: { id: channel },
      container: { type: 'message', channel_id: channel, message_ts: ts, thread_ts },
      message: { ts, thread_ts, blocks },
      actions: [button],
    });
  }

  /** Clicks, and waits for the modal. */
  async opensForm(message: SlackMessage, label: string): Promise<Modal> {
    const { modals } = this.slack.workspace;
    modals.delete(this.id);
    await this.clicks(message, label);
    return eventually(() => {
      const modal = modals.get(this.id);
      if (modal?.type !== 'modal') throw new Error(`No modal has opened: ${this.slack.brokenRules.join()}`);
      return modal;
    });
  }

  /** `changed` holds the new state of inputs, by the id of their block. */
  submits(modal: Modal, changed: Record<string, object>): Promise<void> {
    const values = modal.blocks.flatMap((block) =>
      block.type === 'input'
        ? [
            [
              block.block_id,
              { [block.element.action_id]: changed[block.block_id] ?? untouched(block.element) },
            ] as const,
          ]
        : [],
    );
    return this.interacts({
      type: 'view_submission',
      view: { ...modal, state: { values: Object.fromEntries(values) } },
    });
  }

  async opensHome(): Promise<SlackView> {
    const { homes } = this.slack.workspace;
    homes.delete(this.id);
    await this.causes({ type: 'app_home_opened', tab: 'home', channel: this.channel });
    return eventually(() => {
      const home = homes.get(this.id);
      if (!home) throw new Error(`No Home tab was published: ${this.slack.brokenRules.join()}`);
      return home;
    });
  }

  async interacts(payload: object): Promise<void> {
    const from = {
      user: { id: this.id, team_id: TEAM_ID },
      team: { id: TEAM_ID },
      trigger_id: this.trigger(),
    };
    if (!(await this.slack.deliver('interactive', { ...from, ...payload })))
      throw new Error('The click was not acknowledged');
  }

  private trigger(): string {
    const id = randomUUID();
    this.slack.workspace.triggers.set(id, this.id);
    return id;
  }
}
