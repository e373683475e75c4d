import {
  type Arguments,
  FINGERPRINT_HEADER,
  type FollowUp,
  type Locale,
  type ToolAnswer,
  toolAnswerSchema,
  type ToolInfo,
} from '@atrium/contracts';
import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { requestJson } from '../api/http.js';
import { queryClient, refresh } from '../api/query-client.js';

const READS = ['read'];
const pathOf = ({ name }: ToolInfo): string => `/api/tools/${encodeURIComponent(name)}`;

export async function readTool(tool: ToolInfo, input: Arguments, signal?: AbortSignal): Promise<ToolAnswer> {
  // The same route commits a write, and a read needs no yes.
  if (tool.writes) throw new Error(`${tool.name} is not a read`);
  return requestJson(pathOf(tool), toolAnswerSchema, { body: input, signal });
}

export function readQuery(tool: ToolInfo, input: Arguments, locale: Locale): UseQueryOptions<ToolAnswer> {
  return queryOptions<ToolAnswer>({
    queryKey: [...READS, tool.name, input, locale],
    queryFn: ({ signal }) => readTool(tool, input, signal),
    // What was done in chat a moment ago must show.
    staleTime: 0,
  });
}

/** For what a page's result says beside its rows. */
export function firstRowQuery(tool: ToolInfo, locale: Locale): UseQueryOptions<ToolAnswer> {
  return readQuery(tool, tool.fields.limit ? { limit: 1 } : {}, locale);
}

export function refreshReads(): Promise<void> {
  return refresh(READS);
}

/** The buttons of every read that is on the screen. */
export function shownFollowUps(): FollowUp[] {
  return queryClient
    .getQueriesData<ToolAnswer>({ queryKey: READS, type: 'active' })
    .flatMap(([, answer]) => (answer ? [answer.card] : []))
    .flatMap((card) => [card, ...card.blocks.flatMap((block) => (block.type === 'table' ? block.rows : []))])
    .flatMap(({ followUps }) => followUps ?? []);
}

/** A write that waits for a yes. However often it is sent, its key lets it act once. */
export interface Proposal {
  input: Arguments;
  key: string;
  /** A plain MCP server's tool has no preview. */
  answer?: ToolAnswer;
}

export async function propose(tool: ToolInfo, input: Arguments): Promise<Proposal> {
  // `crypto.randomUUID` is missing on plain HTTP.
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  if (!tool.previews) return { input, key };
  return {
    input,
    key,
    answer: await requestJson(`${pathOf(tool)}?dryRun=true`, toolAnswerSchema, { body: input }),
  };
}

export function commit(tool: ToolInfo, { input, key, answer }: Proposal): Promise<ToolAnswer> {
  const terms = answer?.preview;
  return requestJson(pathOf(tool), toolAnswerSchema, {
    body: terms?.arguments ?? input,
    headers: terms && { 'idempotency-key': key, [FINGERPRINT_HEADER]: terms.fingerprint },
  });
}
