// A process of its own, so that neither the conversion nor llama.cpp's work or crash touches the host.
import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getLlama, type LlamaEmbeddingContext, LlamaLogLevel } from 'node-llama-cpp';
import { prepare } from './prepare.js';
import type { FromWorker, Setup, ToWorker } from './protocol.js';

/** Sentence encoders are trained on no more. */
const MOST_TOKENS = 128;
const LONGEST_TEXT = 2000;
/** llama.cpp's threads spin while they wait, so a second one would fight the host and a local model for a core. */
const THREADS = 1;

let loaded: Promise<LlamaEmbeddingContext> | undefined;

function tell(message: FromWorker): void {
  if (process.connected) process.send?.(message);
}

function giveUp(error: unknown): void {
  tell({ type: 'unusable', reason: error instanceof Error ? error.message : String(error) });
}

/** Through one buffer, since a stream's many would stay in this process's memory. */
async function idOf(path: string): Promise<string> {
  await using file = await open(path);
  const [hash, buffer] = [createHash('sha256'), Buffer.alloc(2 ** 20)];
  for (let read = await file.read(buffer); read.bytesRead > 0; read = await file.read(buffer))
    hash.update(buffer.subarray(0, read.bytesRead));
  return hash.digest('hex').slice(0, 16);
}

async function load(setup: Setup): Promise<LlamaEmbeddingContext> {
  // First, so that nothing is downloaded for a system that has no build.
  const llama = await getLlama({
    gpu: process.platform === 'darwin' ? 'auto' : false,
    build: 'never',
    skipDownload: true,
    progressLogs: false,
    logLevel: LlamaLogLevel.error,
    maxThreads: THREADS,
  });
  const modelPath = await prepare(setup, (done, total) => tell({ type: 'downloading', done, total }));
  const model = await llama.loadModel({ modelPath, gpuLayers: 0 });
  const size = 2 * MOST_TOKENS;
  const context = await model.createEmbeddingContext({
    contextSize: size,
    batchSize: size,
    threads: THREADS,
  });
  const id = await idOf(modelPath);
  // Reading a vocabulary of 250,000 tokens leaves much garbage, which an idle process would keep.
  globalThis.gc?.();
  tell({ type: 'ready', home: dirname(modelPath), id, width: model.embeddingVectorSize });
  return context;
}

async function encode(context: LlamaEmbeddingContext, text: string): Promise<Float32Array> {
  const { model } = context;
  const words = model.tokenize(text.slice(0, LONGEST_TEXT).toWellFormed()).slice(0, MOST_TOKENS - 2);
  // Given text, the library leaves out a unigram tokenizer's first token, and the vector is another.
  const tokens = [model.tokens.bos, ...words, model.tokens.eos].filter((token) => token !== null);
  const { vector } = await context.getEmbeddingFor(tokens);
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (value) => value / length);
}

process.on('message', (message: ToWorker) => {
  if (message.type === 'load') return void (loaded = load(message.setup)).catch(giveUp);
  loaded
    ?.then(async (context) =>
      tell({ type: 'vector', id: message.id, vector: await encode(context, message.text) }),
    )
    .catch(giveUp);
});

const end = (): boolean => process.kill(process.pid, 'SIGKILL');
process.on('disconnect', end);
if (!process.connected) end();
