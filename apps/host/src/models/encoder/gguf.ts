import { open } from 'node:fs/promises';

const ALIGNMENT = 32;
const VALUE_TYPES = { uint8: 0, uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPES = { f32: 0, q8: 8 };
/** Q8_0 keeps a 16-bit scale for each 32 weights, and a byte for each weight. */
const BLOCK = 32;
const BLOCK_BYTES = 34;

export interface Tensor {
  name: string;
  /** Outermost first, as PyTorch has it. */
  shape: number[];
  /** Whether it may be narrowed to 8 bits. */
  isMatrix: boolean;
  /** Its values, in pieces of whole blocks. */
  read(): AsyncIterable<Float32Array>;
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);
const u32 = (value: number): Buffer => bytesOf(Uint32Array.of(value));
const u64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string): Buffer => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const list = (type: number, length: number, items: Buffer): Buffer =>
  Buffer.concat([u32(VALUE_TYPES.array), u32(type), u64(length), items]);
const padding = (size: number): number => (ALIGNMENT - (size % ALIGNMENT)) % ALIGNMENT;

function texts(values: string[]): Buffer {
  const bytes = Buffer.alloc(values.reduce((sum, value) => sum + 8 + Buffer.byteLength(value), 0));
  let at = 0;
  for (const value of values) {
    const size = bytes.write(value, at + 8);
    bytes.writeUInt32LE(size, at);
    at += 8 + size;
  }
  return bytes;
}

/** The values of metadata, each behind its type. */
export const gguf = {
  uint: (value: number): Buffer => Buffer.concat([u32(VALUE_TYPES.uint32), u32(value)]),
  float: (value: number): Buffer =>
    Buffer.concat([u32(VALUE_TYPES.float32), bytesOf(Float32Array.of(value))]),
  bool: (value: boolean): Buffer => Buffer.concat([u32(VALUE_TYPES.bool), Buffer.of(Number(value))]),
  string: (value: string): Buffer => Buffer.concat([u32(VALUE_TYPES.string), text(value)]),
  strings: (values: string[]): Buffer => list(VALUE_TYPES.string, values.length, texts(values)),
  floats: (values: number[]): Buffer =>
    list(VALUE_TYPES.float32, values.length, bytesOf(Float32Array.from(values))),
  ints: (values: number[]): Buffer =>
    list(VALUE_TYPES.int32, values.length, bytesOf(Int32Array.from(values))),
  bytes: (values: Buffer): Buffer => list(VALUE_TYPES.uint8, values.length, values),
};

function narrowed(values: Float32Array): Buffer {
  const view = new DataView(new ArrayBuffer((values.length / BLOCK) * BLOCK_BYTES));
  for (let start = 0, at = 0; start < values.length; start += BLOCK, at += BLOCK_BYTES) {
    let most = 0;
    for (let index = 0; index < BLOCK; index += 1)
      most = Math.max(most, Math.abs(values[start + index] ?? 0));
    const scale = most / 127;
    view.setFloat16(at, scale, true);
    for (let index = 0; index < BLOCK; index += 1)
      view.setInt8(at + 2 + index, scale && Math.round((values[start + index] ?? 0) / scale));
  }
  return bytesOf(view);
}

/** Writes llama.cpp's format, with the matrices in 8 bits: a quarter of the memory, and quicker on a CPU. */
export async function writeGguf(
  path: string,
  metadata: Record<string, Buffer>,
  tensors: Tensor[],
): Promise<void> {
  const isNarrow = ({ isMatrix, shape }: Tensor): boolean => isMatrix && (shape.at(-1) ?? 1) % BLOCK === 0;
  const sizeOf = (tensor: Tensor): number =>
    tensor.shape.reduce((count, each) => count * each, 1) * (isNarrow(tensor) ? BLOCK_BYTES / BLOCK : 4);
  let offset = 0;
  const infos = tensors.flatMap((tensor) => {
    const { name, shape } = tensor;
    const type = isNarrow(tensor) ? TENSOR_TYPES.q8 : TENSOR_TYPES.f32;
    const info = [text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(type), u64(offset)];
    offset += sizeOf(tensor) + padding(sizeOf(tensor));
    return info;
  });
  const entries = Object.entries(metadata);
  const head = Buffer.concat([
    Buffer.from('GGUF'),
    u32(3),
    u64(tensors.length),
    u64(entries.length),
    ...entries.flatMap(([key, value]) => [text(key), value]),
    ...infos,
  ]);

  await using file = await open(path, 'w');
  await file.writeFile(Buffer.concat([head, Buffer.alloc(padding(head.length))]));
  for (const tensor of tensors) {
    for await (const values of tensor.read())
      await file.writeFile(isNarrow(tensor) ? narrowed(values) : bytesOf(values));
    await file.writeFile(Buffer.alloc(padding(sizeOf(tensor))));
  }
  await file.sync();
}
