// A process of its own, so that neither llama.cpp's work nor its crash touches the host.
import { followProxy } from '@atrium/service/follow-proxy';
import {
  type ChatHistoryItem,
  getLlama,
  LlamaChat,
  LlamaLogLevel,
  resolveChatWrapper,
  resolveModelFile,
} from 'node-llama-cpp';
import type { FromWorker, Generation, Setup, ToWorker } from './protocol.js';
import { threadsFor } from './threads.js';

const MOST_OUTPUT_TOKENS = 400;
const STALL_MS = 60_000;

/** The grammar leaves no room for reasoning, which on a CPU would take minutes. */
const NO_REASONING = {
  jinjaTemplate: { reasoning: false },
  qwen: { thoughts: 'discourage' },
  gemma4: { reasoning: false },
  seed: { thinkingBudget: 0 },
} as const;

const stops = new Map<number, AbortController>();
/** The model, once it is loaded and has answered all who asked before. */
let free: Promise<LlamaChat> | undefined;

function tell(message: FromWorker): void {
  if (process.connected) process.send?.(message);
}

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Left alone, the downloader retries in silence for many minutes. */
async function fetchModel({ name, url, folder, downloads }: Setup): Promise<string> {
  await followProxy();
  const stall = setTimeout(() => tell({ type: 'unusable', reason: 'no data came for a minute' }), STALL_MS);
  let done = 0;
  try {
    return await resolveModelFile(name, {
      directory: folder,
      endpoints: { huggingFace: url },
      download: downloads && 'auto',
      cli: false,
      deleteTempFileOnCancel: false,
      onProgress({ downloadedSize, totalSize }) {
        if (downloadedSize !== done) stall.refresh();
        done = downloadedSize;
        tell({ type: 'downloading', done, total: totalSize });
      },
    });
  } finally {
    clearTimeout(stall);
  }
}

async function load(setup: Setup): Promise<LlamaChat> {
  // First, so that nothing is downloaded for a system that has no build.
  const llama = await getLlama({
    build: 'never',
    skipDownload: true,
    progressLogs: false,
    logLevel: LlamaLogLevel.error,
  });
  const threads = setup.threads ?? threadsFor(llama.cpuMathCores);
  llama.maxThreads = threads;
  const model = await llama.loadModel({ modelPath: await fetchModel(setup) });
  const context = await model.createContext({ contextSize: setup.contextTokens, threads });
  return new LlamaChat({
    contextSequence: context.getSequence(),
    chatWrapper: resolveChatWrapper(model, { customWrapperSettings: NO_REASONING }),
  });
}

async function generate(
  chat: LlamaChat,
  id: number,
  generation: Generation,
  signal: AbortSignal,
): Promise<void> {
  const { system, turns, grammar } = generation;
  const history = turns.map(({ isModel, text }): ChatHistoryItem =>
    isModel ? { type: 'model', response: [text] } : { type: 'user', text },
  );
  const { sequence, model } = chat;
  const before = sequence.tokenMeter.getState();
  // The sequence keeps the last prompt, and reads again only from where this one differs.
  const { response, metadata } = await chat.generateResponse([{ type: 'system', text: system }, ...history], {
    grammar: await model.llama.createGrammar({ grammar }),
    maxTokens: MOST_OUTPUT_TOKENS,
    // A penalty would bend dates and names, which repeat for a reason.
    repeatPenalty: false,
    signal,
  });
  const { usedInputTokens, usedOutputTokens: outputTokens } = sequence.tokenMeter.diff(before);
  const inputTokens = Math.max(sequence.nextTokenIndex - outputTokens, usedInputTokens);
  // Words that run to the limit are a loop. A call that does is left for the repair.
  const rambled = metadata.stopReason === 'maxTokens' && !response.startsWith('{');
  tell({
    type: 'done',
    id,
    text: rambled ? '' : response,
    tokens: { inputTokens, cachedTokens: inputTokens - usedInputTokens, outputTokens },
  });
}

process.on('message', (message: ToWorker) => {
  if (message.type === 'stop') return stops.get(message.id)?.abort();
  if (message.type === 'load') {
    free = load(message.setup);
    free.then(
      () => tell({ type: 'ready' }),
      (error: unknown) => tell({ type: 'unusable', reason: reasonOf(error) }),
    );
    return;
  }
  const { id, generation } = message;
  const stop = new AbortController();
  stops.set(id, stop);
  free = free?.then(async (chat) => {
    if (!stop.signal.aborted)
      await generate(chat, id, generation, stop.signal).catch((error: unknown) =>
        tell({ type: 'failed', id, reason: reasonOf(error) }),
      );
    stops.delete(id);
    return chat;
  });
});

// An orderly exit would wait for the batch that llama.cpp is working on.
const end = (): boolean => process.kill(process.pid, 'SIGKILL');
process.on('disconnect', end);
if (!process.connected) end();
