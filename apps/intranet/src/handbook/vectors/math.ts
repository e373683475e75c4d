/** Stored vectors have length 1, and a byte for each number. */
const SCALE = 127;
const BITS = 32;

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function meanOf(vectors: ArrayLike<number>[]): Float32Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors)
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + (vector[at] ?? 0);
  return unit(sum);
}

/** The directions must be at right angles to each other. */
export function without(directions: number[][], vector: ArrayLike<number>): Float32Array {
  const rest = Array.from(vector);
  for (const direction of directions) {
    const share = dot(vector, direction);
    for (let at = 0; at < rest.length; at++) rest[at] = (rest[at] ?? 0) - share * (direction[at] ?? 0);
  }
  return unit(Float32Array.from(rest));
}

export function pack(vectors: Float32Array[]): Uint8Array {
  const numbers = vectors.flatMap((vector) => [...vector]);
  return new Uint8Array(Int8Array.from(numbers, (value) => Math.round(value * SCALE)).buffer);
}

export function unpack(bytes: Uint8Array, width: number): Float32Array[] {
  const stored = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const numbers = new Float32Array(stored.length);
  for (let at = 0; at < stored.length; at++) numbers[at] = (stored[at] ?? 0) / SCALE;
  return Array.from({ length: stored.length / width }, (_, at) =>
    numbers.subarray(at * width, (at + 1) * width),
  );
}

/** The fewer signs two vectors differ in, the closer they are. That is rough, but takes a thirtieth of the time. */
export function signsOf(vectors: Float32Array[]): Int32Array {
  const size = Math.ceil((vectors[0]?.length ?? 0) / BITS);
  const signs = new Int32Array(vectors.length * size);
  for (const [index, vector] of vectors.entries()) {
    for (const [at, value] of vector.entries()) {
      const cell = index * size + Math.floor(at / BITS);
      if (value > 0) signs[cell] = (signs[cell] ?? 0) | (1 << (at % BITS));
    }
  }
  return signs;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55_55_55_55);
  const nibbles = (pairs & 0x33_33_33_33) + ((pairs >>> 2) & 0x33_33_33_33);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f_0f_0f_0f, 0x01_01_01_01) >>> 24;
}

/** The Hamming distance from `sought` to the nearest of the vectors whose signs lie between `start` and `end`. */
export function leastDistance(sought: Int32Array, signs: Int32Array, start: number, end: number): number {
  let least = Infinity;
  for (let from = start; from < end; from += sought.length) {
    let distance = 0;
    for (let at = 0; at < sought.length; at++)
      distance += countBits((sought[at] ?? 0) ^ (signs[from + at] ?? 0));
    least = Math.min(least, distance);
  }
  return least;
}
