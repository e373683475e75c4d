import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const TINY_BERT_WIDTH = 32;
const WIDTH = TINY_BERT_WIDTH;
const WORDS = ['▁room', '▁booked', '▁leave'];

/** A BERT of one layer, with seeded weights, in Hugging Face's files. */
export function tinyBert(seed = 0): Record<string, Buffer> {
  const vocab = ['<s>', '<pad>', '</s>', '<unk>', ...WORDS].map((token) => [token, -1]);
  const dense = [
    'attention.self.query',
    'attention.self.key',
    'attention.self.value',
    'attention.output.dense',
    'intermediate.dense',
    'output.dense',
  ];
  const norms = [
    'embeddings.LayerNorm',
    'encoder.layer.0.attention.output.LayerNorm',
    'encoder.layer.0.output.LayerNorm',
  ];
  const shapes = [
    ['embeddings.word_embeddings.weight', [vocab.length, WIDTH]],
    ['embeddings.position_embeddings.weight', [512, WIDTH]],
    ['embeddings.token_type_embeddings.weight', [2, WIDTH]],
    ...norms.flatMap((name) => ['weight', 'bias'].map((part) => [`${name}.${part}`, [WIDTH]])),
    ...dense.flatMap((name) => [
      [`encoder.layer.0.${name}.weight`, [WIDTH, WIDTH]],
      [`encoder.layer.0.${name}.bias`, [WIDTH]],
    ]),
  ] as [string, number[]][];
  let size = 0;
  const tensors = shapes.map(([name, shape]) => [
    name,
    { dtype: 'F32', shape, data_offsets: [size, (size += 4 * shape.reduce((a, b) => a * b))] },
  ]);
  const header = Buffer.from(JSON.stringify(Object.fromEntries(tensors)));
  const weights = Float32Array.from({ length: size / 4 }, (_, index) => Math.sin(seed + index * index));
  const config = {
    model_type: 'bert',
    hidden_size: WIDTH,
    intermediate_size: WIDTH,
    layer_norm_eps: 1e-12,
    max_position_embeddings: 512,
    num_attention_heads: 1,
    num_hidden_layers: 1,
    vocab_size: vocab.length,
  };
  const tokenizer = {
    added_tokens: [0, 1, 2, 3].map((id) => ({ id })),
    normalizer: null,
    model: { type: 'Unigram', vocab },
  };
  return {
    'config.json': Buffer.from(JSON.stringify(config)),
    'tokenizer.json': Buffer.from(JSON.stringify(tokenizer)),
    'model.safetensors': Buffer.concat([
      Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
      header,
      Buffer.from(weights.buffer),
    ]),
  };
}

/** Gives the folder, for `ATRIUM_ENCODER`. Its vectors mean nothing. */
export function writeTinyBert(folder: string, seed = 0): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of Object.entries(tinyBert(seed))) writeFileSync(join(folder, name), file);
  return folder;
}
