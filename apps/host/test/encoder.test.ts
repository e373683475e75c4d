import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { EncoderSettings } from '@atrium/service';
import { eventually, type LoopbackServer, serveOnLoopback } from '@atrium/testing';
// The built one, which has its worker beside it.
import { Encoder } from '../dist/models/encoder/encoder.js';

const WIDTH = 32;
const WORDS = ['▁room', '▁booked', '▁leave'];

/** A BERT of one layer, with seeded weights, in Hugging Face's files. */
function tinyBert(): Record<string, Buffer> {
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
  const weights = Float32Array.from({ length: size / 4 }, (_, index) => Math.sin(index * index));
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

const FILES = tinyBert();
let folder: string;
let hub: LoopbackServer;
let weights: 'whole' | 'cut' | 'corrupt';
let gets: string[];
let lines: string[];
let encoders: Encoder[];

function encoderFor(name: string) {
  const settings = new EncoderSettings({
    ATRIUM_ENCODER: name,
    ATRIUM_ENCODER_DIR: join(folder, 'kept'),
    HF_ENDPOINT: hub.url,
  });
  const note = (line: string) => void lines.push(line);
  encoders.push(new Encoder(settings, { info: note, warn: note }));
  return encoders.at(-1);
}

beforeEach(async () => {
  [folder, weights, gets, lines, encoders] = [
    mkdtempSync(join(tmpdir(), 'atrium-encoder-')),
    'whole',
    [],
    [],
    [],
  ];
  hub = await serveOnLoopback(({ url, method, headers }, response) => {
    const name = basename(url);
    const file = FILES[name];
    // As on the hub: a large file has its SHA-256, and a small one its git hash.
    const isLarge = name === 'model.safetensors';
    const hash = isLarge ? createHash('sha256') : createHash('sha1').update(`blob ${file.length}\0`);
    const from = Number(/\d+/.exec(headers.range ?? '0')[0]);
    response.writeHead(from ? 206 : 200, {
      etag: `"${hash.update(file).digest('hex')}"`,
      'content-length': file.length - from,
    });
    if (method === 'HEAD') return void response.end();
    gets.push(`${name} from ${from}`);
    if (isLarge && weights === 'cut') response.write(file.subarray(0, 1000));
    else response.end(isLarge && weights === 'corrupt' ? Buffer.alloc(file.length) : file.subarray(from));
  });
});
afterEach(async () => {
  for (const encoder of encoders) encoder.onApplicationShutdown();
  await hub.close();
  rmSync(folder, { recursive: true, force: true });
});

test('resumes a download, and then needs neither the hub nor new vectors', async () => {
  weights = 'cut';
  const first = encoderFor('maker/tiny');
  const never = first.encodeExamples('words', ['room']);
  await eventually(() => expect(lines).toContainEqual(expect.stringMatching(/^Downloading/)));
  expect([first.status, await first.encode('room')]).toEqual(['loading', undefined]);
  first.onApplicationShutdown();
  expect(await never).toBeUndefined();

  weights = 'whole';
  const second = encoderFor('maker/tiny');
  const vectors = await second.encodeExamples('words', ['room booked', 'leave']);
  expect(gets.slice(-2)).toEqual(['model.safetensors from 0', 'model.safetensors from 1000']);
  expect(Math.hypot(...vectors.get('leave'))).toBeCloseTo(1);
  expect([...vectors.get('leave')]).not.toEqual([...vectors.get('room booked')]);
  expect([...(await second.encode('leave'))]).toEqual([...vectors.get('leave')]);
  expect(await second.encode('room '.repeat(5000))).toHaveLength(WIDTH);

  const home = join(folder, 'kept', readdirSync(join(folder, 'kept'))[0]);
  expect(readdirSync(home).toSorted()).toEqual(['encoder.gguf', 'words.vectors']);
  const written = statSync(join(home, 'words.vectors')).mtimeMs;
  gets = [];
  const cached = await encoderFor('maker/tiny').encodeExamples('words', ['leave']);
  expect([...cached.get('leave')]).toEqual([...vectors.get('leave')]);
  expect([gets, statSync(join(home, 'words.vectors')).mtimeMs]).toEqual([[], written]);
});

test('refuses a wrong checksum, says so, and tries again', async () => {
  weights = 'corrupt';
  const encoder = encoderFor('maker/tiny');
  const vectors = encoder.encodeExamples('words', ['room']);
  await eventually(() => expect(lines.join()).toContain('model.safetensors came with a wrong checksum'));
  weights = 'whole';
  expect(encoder.status).toBe('failed');
  expect((await vectors).get('room')).toHaveLength(WIDTH);
  expect(encoder.status).toBe('ready');
});

test('reads a folder, and with none starts nothing', async () => {
  mkdirSync(join(folder, 'given'));
  for (const [name, file] of Object.entries(FILES)) writeFileSync(join(folder, 'given', name), file);
  expect(
    (await encoderFor(join(folder, 'given')).encodeExamples('words', ['room'])).get('room'),
  ).toHaveLength(WIDTH);

  const off = encoderFor('none');
  expect([await off.encodeExamples('words', ['room']), off.status, gets]).toEqual([undefined, 'off', []]);
});
