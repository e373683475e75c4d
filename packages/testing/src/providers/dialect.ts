import type { IncomingHttpHeaders, ServerResponse } from 'node:http';

export interface ScriptedReply {
  text?: string;
  /** Arguments given as a string are sent as they are, so they may be broken. */
  calls?: { name: string; arguments?: object | string }[];
  /** Sent as the provider sends a model's reasoning, and signed where it signs that. */
  reasoning?: string;
  /** An HTTP error in place of an answer. */
  status?: number;
  error?: string;
  retryAfter?: number;
  /** Sends its text, if streaming, and then nothing more. */
  hang?: boolean;
  /** On the Responses API, it fails after its text has been sent. */
  breaksOff?: boolean;
  /** Gives no token counts. */
  uncounted?: boolean;
}

export interface Received<Body> {
  url: URL;
  headers: IncomingHttpHeaders;
  body: Body;
}

/** One provider's wire format, and the rules by which it refuses a request. */
export interface Dialect<Body = never> {
  /** What follows the server's address in `ATRIUM_MODEL_URL`. */
  basePath: string;
  /** Throws a `BrokenRule`. */
  check(request: Received<Body>): void;
  answer(request: Received<Body>, reply: ScriptedReply, response: ServerResponse): void;
  errorBody(message: string, status: number): object;
}

export class BrokenRule extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const STAND_IN_KEY = 'stand-in-key';
/** What every stand-in counts for one call. The input includes the cached. */
export const STAND_IN_TOKENS = { input: 100, cached: 40, output: 20 };

const CHUNK_LENGTH = 7;

export function rule(holds: unknown, message: string, status: number = 400): void {
  if (!holds) throw new BrokenRule(message, status);
}

export function checkNames(names: string[], pattern: RegExp): void {
  for (const name of names) rule(pattern.test(name), `The tool name ${name} does not match ${pattern}`);
}

export function checkDeclarations(
  tools: [name: string, schema: unknown][],
  pattern: RegExp,
  most: number,
): void {
  const names = tools.map(([name]) => name);
  checkNames(names, pattern);
  rule(new Set(names).size === names.length, 'Tool names must be unique');
  rule(names.length <= most, `At most ${most} tools`);
  for (const [name, schema] of tools) {
    const [root] = nodesOf(schema);
    const isUnion = ['oneOf', 'anyOf', 'allOf'].some((key) => root?.[key]);
    rule(
      root?.type === 'object' && !isUnion,
      `The schema of ${name} must be an object, with no union at its root`,
    );
  }
}

/** A schema, and every schema within it. */
export function nodesOf(schema: unknown): Record<string, unknown>[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const node = schema as Record<string, unknown>;
  const lists = [node.properties, node.$defs, node.anyOf, node.oneOf, node.allOf, [node.items]];
  return [node, ...lists.flatMap((list) => Object.values(list ?? {}).flatMap(nodesOf))];
}

export function pieces(text: string = ''): string[] {
  return text.match(new RegExp(`.{1,${CHUNK_LENGTH}}`, 'gsu')) ?? [];
}

export function jsonOf(input: object | string = {}): string {
  return typeof input === 'string' ? input : JSON.stringify(input);
}

export function sendJson(response: ServerResponse, body: object): void {
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
}

export function sendEvent(response: ServerResponse, data: object, name?: string): void {
  if (!response.headersSent) response.setHeader('content-type', 'text/event-stream');
  response.write(`${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`);
}
