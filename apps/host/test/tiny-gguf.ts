const WIDTH = 32;
const ALIGNMENT = 32;
const TYPES = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TOKEN_TYPES = { unknown: 2, control: 3, byte: 6 };

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const entry = (key: string, type: number, value: Buffer) => Buffer.concat([text(key), u32(type), value]);
const list = (key: string, type: number, values: Buffer[]) =>
  entry(key, TYPES.array, Buffer.concat([u32(type), u64(values.length), ...values]));

/**
 * A Llama of one layer that llama.cpp can run. It ignores its prompt: it ends its reply if it may, and otherwise
 * writes the first of `favourites` that it may. So anything well-formed in a reply is the grammar's doing.
 */
export function tinyGguf(favourites: string, chatTemplate?: string): Buffer {
  const bytes = Array.from(
    { length: 256 },
    (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
  );
  const tokens = ['<unk>', '<s>', '</s>', ...bytes];
  const kinds = [
    TOKEN_TYPES.unknown,
    TOKEN_TYPES.control,
    TOKEN_TYPES.control,
    ...bytes.map(() => TOKEN_TYPES.byte),
  ];
  const liked = [
    '</s>',
    ...Buffer.from(favourites)
      .values()
      .map((byte) => bytes[byte]),
  ].toReversed();
  const sizes = {
    context_length: 4096,
    embedding_length: WIDTH,
    feed_forward_length: WIDTH,
    block_count: 1,
    'attention.head_count': 1,
  };
  const metadata = [
    entry('general.architecture', TYPES.string, text('llama')),
    ...Object.entries(sizes).map(([key, size]) => entry(`llama.${key}`, TYPES.uint32, u32(size))),
    entry('llama.attention.layer_norm_rms_epsilon', TYPES.float32, f32(1e-5)),
    entry('tokenizer.ggml.model', TYPES.string, text('llama')),
    list('tokenizer.ggml.tokens', TYPES.string, tokens.map(text)),
    list('tokenizer.ggml.token_type', TYPES.int32, kinds.map(u32)),
    ...(chatTemplate ? [entry('tokenizer.chat_template', TYPES.string, text(chatTemplate))] : []),
  ];

  const rows = (values: number[]) => Float32Array.from(values.flatMap((value) => Array(WIDTH).fill(value)));
  const layer = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  const tensors: [string, Float32Array][] = [
    ['token_embd', rows(tokens.map(() => 1))],
    ['output', rows(tokens.map((token) => liked.indexOf(token) + 1))],
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => [name, rows([1])]),
    ...layer.map((name) => [`blk.0.${name}`, new Float32Array(WIDTH * WIDTH)]),
  ];
  let offset = 0;
  const infos = tensors.map(([name, { length, byteLength }]) => {
    const info = Buffer.concat([
      text(`${name}.weight`),
      u32(2),
      u64(WIDTH),
      u64(length / WIDTH),
      u32(0),
      u64(offset),
    ]);
    offset += byteLength;
    return info;
  });
  const head = Buffer.concat([
    Buffer.from('GGUF'),
    u32(3),
    u64(tensors.length),
    u64(metadata.length),
    ...metadata,
    ...infos,
  ]);
  const padding = Buffer.alloc((ALIGNMENT - (head.length % ALIGNMENT)) % ALIGNMENT);
  return Buffer.concat([head, padding, ...tensors.map(([, values]) => Buffer.from(values.buffer))]);
}
