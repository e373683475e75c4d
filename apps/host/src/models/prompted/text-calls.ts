import type { ModelCall } from '../engine.js';
import { readArguments } from '../read-calls.js';

const REASONING = /^\s*<(think|thinking|reasoning)>[\s\S]*?(<\/\1>\s*|$)/;
/** Where the template opened the tag, the reply only closes it. */
const REASONING_END = /^[\s\S]*?<\/think>\s*/;
/** From here on a reply may be a call, or reasoning. */
const MAY_OPEN_CALL = /[{<`]|\[\s*(\{|$)|\[[A-Z_]*(\]|$)/;
const ATTEMPT = /<tool_call>|\[TOOL_CALLS\]|\{\s*["']?(name|tool|function|arguments)["']?\s*:/;
/** Each opening brace may cost a pass over the reply. */
const MOST_OPENINGS = 64;

export function withoutReasoning(reply: string): string {
  return reply.replace(REASONING.test(reply) ? REASONING : REASONING_END, '');
}

/** The start of an unfinished reply that is surely meant for the person. It only ever grows. */
export function surelyWords(reply: string): string {
  const text = reply.replace(REASONING, '');
  const words = text.slice(0, MAY_OPEN_CALL.exec(text)?.index);
  return words.trim() ? words : '';
}

export function attemptsCall(text: string): boolean {
  return ATTEMPT.test(text);
}

/** The calls written as JSON anywhere in a reply: bare, in fences or tags, in a list, or after other text. */
export function callsIn(text: string, isTool: (name: string) => boolean): ModelCall[] {
  const calls: ModelCall[] = [];
  let start = text.indexOf('{');
  for (let tries = 0; start >= 0 && tries < MOST_OPENINGS; tries++) {
    const end = endOfObject(text, start);
    const call = end && toCall(text.slice(start, end), isTool);
    if (call) calls.push(call);
    start = text.indexOf('{', call ? end : start + 1);
  }
  return calls;
}

function toCall(json: string, isTool: (name: string) => boolean): ModelCall | undefined {
  const { name, tool, function: named, ...rest } = readArguments(json) ?? {};
  const called = [name, tool, named].find((each) => typeof each === 'string');
  if (typeof called !== 'string') return undefined;
  const given = rest.arguments ?? rest.parameters ?? rest.args;
  if (given !== undefined) return { name: called, arguments: readArguments(given) };
  // Without arguments it may be any record that has a name. With them beside the name, it is still a call.
  return isTool(called) ? { name: called, arguments: rest } : undefined;
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return index + 1;
  }
  return undefined;
}
