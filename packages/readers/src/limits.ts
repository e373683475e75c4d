export interface ReaderLimits {
  /** Of the whole process's resident memory, so buffers, WebAssembly and native libraries count. */
  megabytes: number;
  /** From the start of its turn. */
  seconds: number;
  /** Of all that it gives back. */
  resultMegabytes: number;
}

export const READER_LIMITS: ReaderLimits = { megabytes: 512, seconds: 30, resultMegabytes: 64 };
