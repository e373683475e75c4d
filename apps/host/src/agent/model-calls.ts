import type { Arguments, ToolInfo } from '@atrium/contracts';
import { canonicalJson } from '@atrium/mcp-kit';
import type { StoredAction } from '../actions/action.js';
import { readAnswer } from '../language/index.js';
import type { ModelCall } from '../models/engine.js';
import { portableName } from '../models/tool-spec.js';
import { mayHoldPlantedText } from '../mounts/planted-text.js';
import { awaitingYes, fileArgumentOf } from '../tools/toolset.js';
import type { OpenTurn } from '../turns/open-turn.js';
import type { Outcome, TurnTools } from '../turns/turn-tools.js';
import { resultOfAction } from './action-result.js';
import { messages } from './messages.js';
import type { Task } from './task.js';
import { withoutFiller } from './without-filler.js';

export const MOST_ROUNDS = 8;

/** Carries out the tool calls that a model asks for in one turn. */
export class ModelCalls {
  readonly outcomes: Outcome[] = [];
  /** Calls run at once, but are shown in the order in which they were asked for. */
  private shown: Promise<unknown> = Promise.resolve();
  private rounds = 0;
  private repeatedItself = false;
  private mayBeMisled = true;

  constructor(
    private readonly turn: OpenTurn,
    private readonly task: Task,
    private readonly tools: TurnTools,
  ) {}

  /** The model is asked no more once there is something for the person to decide. */
  get isOver(): boolean {
    return this.repeatedItself || this.outcomes.some(({ reply }) => reply.status === 'proposed');
  }

  get ranOut(): boolean {
    return !this.isOver && this.rounds >= MOST_ROUNDS;
  }

  beginRound(): void {
    this.rounds++;
    this.mayBeMisled = mayHoldPlantedText(this.task, this.turn.rounds);
    this.turn.rounds.push([]);
  }

  /** Resolves to what the model is told. */
  run({ name, arguments: given }: ModelCall): Promise<string> {
    const { toolset, past, amended } = this.task;
    const tool = toolset.inChat.find((each) => each.name === name || portableName(each.name) === name);
    if (!tool) return this.inOrder(() => this.reject(portableName(name), portableName(name), 'unknownTool'));
    if (!given) return this.inOrder(() => this.reject(tool.name, tool.title, 'brokenArguments'));
    const input = withoutFiller(given, tool);
    const decided = this.justDecided(tool.name, input);
    if (decided) {
      this.repeatedItself = true;
      return Promise.resolve(resultOfAction(decided));
    }
    const guarded = tool.outside && this.mayBeMisled ? awaitingYes(tool) : tool;
    const attempt = this.tools.attempt(this.turn.caller, guarded, { ...input, ...this.onlyFileFor(tool) });
    return this.inOrder(async () => {
      const outcome = await this.tools.show(this.turn, await attempt, { ...past, amended });
      this.outcomes.push(outcome);
      return typeof outcome.result === 'string' ? outcome.result : resultOfAction(this.turn.actions.at(-1));
    });
  }

  /** Waits for the calls that are still under way, as they are after a stop or a timeout. */
  async settle(): Promise<void> {
    await this.shown;
  }

  /** With one attachment there is no doubt which is meant, so it does not depend on the model copying an id. */
  private onlyFileFor(tool: ToolInfo): Arguments {
    const [file, ...others] = this.task.attachments ?? [];
    const argument = fileArgumentOf(tool);
    return file && argument && others.length === 0 ? { [argument]: file.id } : {};
  }

  /** Going on after a receipt, a model often asks for the very same change again. */
  private justDecided(name: string, input: Arguments): StoredAction | undefined {
    const { message, past } = this.task;
    if (message !== undefined) return undefined;
    const asked = canonicalJson(input);
    const lines = past.turns
      .slice(past.turns.findLastIndex((turn) => turn.message !== null && !readAnswer(turn.message)))
      .flatMap(({ record }) => record?.rounds.flat() ?? [])
      .filter((call) => call.tool === name && canonicalJson(call.arguments) === asked)
      .flatMap(({ result }) => (typeof result === 'string' ? [] : result.lineId));
    return past.actions.findLast(({ lineId }) => lines.includes(lineId));
  }

  private reject(name: string, title: string, cause: 'unknownTool' | 'brokenArguments'): string {
    const note = messages[cause]();
    this.turn.addStep({
      tool: name,
      title,
      arguments: {},
      status: 'refused',
      note: note(this.turn.caller.locale),
    });
    return JSON.stringify({ status: 'refused', reason: note('en') });
  }

  private inOrder(work: () => Promise<string> | string): Promise<string> {
    const result = this.shown.then(work);
    this.shown = result;
    return result;
  }
}
