import { type FileHandle, open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { gguf, type Tensor, writeGguf } from './gguf.js';

/** What an encoder consists of, on the hub and in a folder. */
export const ENCODER_FILES = ['config.json', 'tokenizer.json', 'model.safetensors'] as const;

const MEAN_POOLING = 1;
const TOKEN_TYPES = { normal: 1, unknown: 2, control: 3, unused: 5 };
const PIECE_BYTES = 2 ** 22;
const LONGEST_HEADER = 2 ** 24;

const configSchema = z.object({
  model_type: z.literal('bert'),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  layer_norm_eps: z.number(),
  max_position_embeddings: z.int(),
  num_attention_heads: z.int(),
  num_hidden_layers: z.int(),
  vocab_size: z.int(),
});

const tokenizerSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int() })),
  normalizer: z.unknown(),
  model: z.discriminatedUnion('type', [
    z.object({ type: z.literal('Unigram'), vocab: z.array(z.tuple([z.string(), z.number()])) }),
    z.object({ type: z.literal('WordPiece'), vocab: z.record(z.string(), z.int()) }),
  ]),
});

const tensorSchema = z.object({
  dtype: z.enum(['F32', 'F16']),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** BERT's names for its layers, and llama.cpp's. */
const LAYERS: Record<string, string> = {
  'embeddings.word_embeddings': 'token_embd',
  'embeddings.position_embeddings': 'position_embd',
  'embeddings.token_type_embeddings': 'token_types',
  'embeddings.LayerNorm': 'token_embd_norm',
  'attention.self.query': 'attn_q',
  'attention.self.key': 'attn_k',
  'attention.self.value': 'attn_v',
  'attention.output.dense': 'attn_output',
  'attention.output.LayerNorm': 'attn_output_norm',
  'intermediate.dense': 'ffn_up',
  'output.dense': 'ffn_down',
  'output.LayerNorm': 'layer_output_norm',
};

function parse<Value>(schema: z.ZodType<Value>, json: unknown, file: string): Value {
  const { data, error } = schema.safeParse(json);
  if (error)
    throw new Error(`${file} is not that of a BERT encoder: see its ${error.issues[0]?.path.join('.')}`);
  return data;
}

async function readJson<Value>(schema: z.ZodType<Value>, folder: string, file: string): Promise<Value> {
  return parse(schema, JSON.parse(await readFile(join(folder, file), 'utf8')), file);
}

function tokenizerMetadata(
  { model, added_tokens, normalizer }: z.infer<typeof tokenizerSchema>,
  size: number,
): Record<string, Buffer> {
  const isUnigram = model.type === 'Unigram';
  const special = new Set(added_tokens.map(({ id }) => id));
  // llama.cpp marks the start of a word, where WordPiece marks what goes on from one.
  const known = isUnigram
    ? model.vocab.map(([token]) => token)
    : Object.entries(model.vocab)
        .toSorted(([, a], [, b]) => a - b)
        .map(([token, id]) =>
          special.has(id) ? token : token.startsWith('##') ? token.slice(2) : `▁${token}`,
        );
  const tokens = Array.from({ length: size }, (_, id) => known[id] ?? `[PAD${id}]`);
  const [first = 0, last = 0, unknown = 0, pad = 0] = (
    isUnigram ? ['<s>', '</s>', '<unk>', '<pad>'] : ['[CLS]', '[SEP]', '[UNK]', '[PAD]']
  ).map((token) => Math.max(known.indexOf(token), 0));
  const typeOf = (id: number): number => {
    if (id === unknown) return TOKEN_TYPES.unknown;
    if (special.has(id)) return TOKEN_TYPES.control;
    return id < known.length ? TOKEN_TYPES.normal : TOKEN_TYPES.unused;
  };
  const [, charsMap] = /"precompiled_charsmap":"([^"]+)"/.exec(JSON.stringify(normalizer ?? null)) ?? [];
  return {
    'tokenizer.ggml.model': gguf.string(isUnigram ? 't5' : 'bert'),
    'tokenizer.ggml.tokens': gguf.strings(tokens),
    'tokenizer.ggml.token_type': gguf.ints(tokens.map((_, id) => typeOf(id))),
    'tokenizer.ggml.token_type_count': gguf.uint(2),
    'tokenizer.ggml.bos_token_id': gguf.uint(first),
    'tokenizer.ggml.eos_token_id': gguf.uint(last),
    'tokenizer.ggml.seperator_token_id': gguf.uint(last),
    'tokenizer.ggml.unknown_token_id': gguf.uint(unknown),
    'tokenizer.ggml.padding_token_id': gguf.uint(pad),
    ...(isUnigram && {
      'tokenizer.ggml.scores': gguf.floats(tokens.map((_, id) => model.vocab[id]?.[1] ?? 0)),
      'tokenizer.ggml.add_space_prefix': gguf.bool(true),
      'tokenizer.ggml.remove_extra_whitespaces': gguf.bool(true),
    }),
    ...(charsMap && { 'tokenizer.ggml.precompiled_charsmap': gguf.bytes(Buffer.from(charsMap, 'base64')) }),
  };
}

async function bytesAt(file: FileHandle, position: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const { bytesRead } = await file.read(bytes, 0, length, position);
  if (bytesRead < length) throw new Error('model.safetensors is cut short');
  return bytes.buffer;
}

async function tensorsIn(file: FileHandle): Promise<Tensor[]> {
  const headerSize = Number(new DataView(await bytesAt(file, 0, 8)).getBigUint64(0, true));
  if (headerSize > LONGEST_HEADER) throw new Error('model.safetensors holds no weights');
  const header: unknown = JSON.parse(Buffer.from(await bytesAt(file, 8, headerSize)).toString());
  const entries = Object.entries(parse(z.record(z.string(), z.unknown()), header, 'model.safetensors'));
  return entries.flatMap(([key, entry]) => {
    const [, block, layer = '', part] =
      /^(?:bert\.)?(?:encoder\.layer\.(\d+)\.)?(.+)\.(weight|bias)$/.exec(key) ?? [];
    const name = LAYERS[layer];
    if (!name) return [];
    const { dtype, shape, data_offsets: offsets } = parse(tensorSchema, entry, 'model.safetensors');
    return {
      name: `${block ? `blk.${block}.` : ''}${name}.${part}`,
      shape,
      isMatrix: shape.length === 2 && (block !== undefined || name === 'token_embd'),
      async *read() {
        for (let at = offsets[0]; at < offsets[1]; at += PIECE_BYTES) {
          const bytes = await bytesAt(file, 8 + headerSize + at, Math.min(PIECE_BYTES, offsets[1] - at));
          yield dtype === 'F32' ? new Float32Array(bytes) : Float32Array.from(new Float16Array(bytes));
        }
      },
    };
  });
}

/** Rewrites a mean-pooled BERT from Hugging Face's files as one file that llama.cpp can run. */
export async function convert(folder: string, target: string): Promise<void> {
  const config = await readJson(configSchema, folder, 'config.json');
  const metadata = {
    'general.architecture': gguf.string('bert'),
    'bert.block_count': gguf.uint(config.num_hidden_layers),
    'bert.context_length': gguf.uint(config.max_position_embeddings),
    'bert.embedding_length': gguf.uint(config.hidden_size),
    'bert.feed_forward_length': gguf.uint(config.intermediate_size),
    'bert.attention.head_count': gguf.uint(config.num_attention_heads),
    'bert.attention.layer_norm_epsilon': gguf.float(config.layer_norm_eps),
    'bert.attention.causal': gguf.bool(false),
    'bert.pooling_type': gguf.uint(MEAN_POOLING),
    ...tokenizerMetadata(await readJson(tokenizerSchema, folder, 'tokenizer.json'), config.vocab_size),
  };
  await using weights = await open(join(folder, 'model.safetensors'));
  await writeGguf(target, metadata, await tensorsIn(weights));
}
