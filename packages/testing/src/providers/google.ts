import {
  checkDeclarations,
  checkNames,
  type Dialect,
  nodesOf,
  pieces,
  rule,
  sendEvent,
  sendJson,
  STAND_IN_KEY,
  STAND_IN_TOKENS,
} from './dialect.js';

interface Part {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: { name: string; args?: object | string };
  functionResponse?: { name: string };
}

interface Body {
  contents: { role: string; parts: Part[] }[];
  tools?: {
    functionDeclarations: { name: string; parameters?: unknown; parametersJsonSchema?: unknown }[];
  }[];
}

const NAME = /^[A-Za-z_][\w.:-]{0,127}$/;
const NOT_IN_PARAMETERS = ['$ref', '$schema', 'const', 'oneOf', 'exclusiveMinimum', 'additionalProperties'];
const UNSIGNED = 'skip_thought_signature_validator';
const sign = (name = ''): string => Buffer.from(`signed ${name}`).toString('base64');

export const google: Dialect<Body> = {
  basePath: '',
  check({ url, headers, body }) {
    rule(
      /^\/v1beta\/models\/scripted:(generate|streamGenerate)Content$/.test(url.pathname),
      `No such path: ${url.pathname}`,
    );
    rule(headers['x-goog-api-key'] === STAND_IN_KEY, 'Wrong key');
    const tools = (body.tools ?? []).flatMap(({ functionDeclarations }) => functionDeclarations);
    checkDeclarations(
      tools.map((tool) => [tool.name, tool.parametersJsonSchema ?? tool.parameters]),
      NAME,
      512,
    );
    for (const node of tools.flatMap(({ parameters }) => nodesOf(parameters)))
      rule(!NOT_IN_PARAMETERS.some((key) => key in node), 'Unknown name in parameters');
    checkContents(body.contents);
  },
  answer({ url }, { text, reasoning, calls = [], hang }, response) {
    const { input, cached, output } = STAND_IN_TOKENS;
    const usageMetadata = {
      promptTokenCount: input,
      cachedContentTokenCount: cached,
      candidatesTokenCount: output,
    };
    const candidate = (parts: Part[], finishReason?: string): object => ({
      candidates: [{ content: { role: 'model', parts }, finishReason }],
      usageMetadata,
    });
    const thoughts = reasoning ? [{ text: reasoning, thought: true }] : [];
    const called = calls.map(({ name, arguments: args = {} }, index) => ({
      functionCall: { name, args },
      thoughtSignature: index === 0 ? sign(name) : undefined,
    }));
    if (url.searchParams.get('alt') !== 'sse') {
      if (!hang) sendJson(response, candidate([...thoughts, ...(text ? [{ text }] : []), ...called], 'STOP'));
      return;
    }
    for (const part of [...thoughts, ...pieces(text).map((piece) => ({ text: piece })), ...called])
      sendEvent(response, candidate([part]));
    if (hang) return;
    sendEvent(response, candidate([{ text: '' }], 'STOP'));
    response.end();
  },
  errorBody: (message, code) => ({ error: { code, message } }),
};

function checkContents(contents: Body['contents']): void {
  rule(
    contents[0]?.role === 'user' && contents.at(-1)?.role === 'user',
    'The user must speak first and last',
  );
  let open: string[] = [];
  for (const { parts } of contents) {
    rule(parts.length > 0 && parts.every((part) => !('type' in part)), 'Invalid parts');
    const answered = parts.flatMap(({ functionResponse }) => functionResponse?.name ?? []);
    rule(answered.join() === open.join(), 'Function responses must match the calls just before them');
    open = parts.flatMap(({ functionCall }) => functionCall?.name ?? []);
    checkNames(open, NAME);
    const signature = parts.find(({ functionCall }) => functionCall)?.thoughtSignature;
    rule(
      open.length === 0 || signature === sign(open[0]) || signature === UNSIGNED,
      'A function call is missing its thought signature',
    );
  }
}
