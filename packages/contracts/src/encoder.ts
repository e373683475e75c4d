import { z } from 'zod';

export const encoderStatusSchema = z.enum(['ready', 'loading', 'off', 'failed']);
export type EncoderStatus = z.infer<typeof encoderStatusSchema>;

export const statusSchema = z.object({ encoder: encoderStatusSchema });
export type Status = z.infer<typeof statusSchema>;

/** On the host, where departments get vectors; and on a department that stores them, where the host asks how far it is. */
export const ENCODER_PATH = 'internal/encoder';
export const MOST_TEXTS_TO_ENCODE = 32;

export const encodeRequestSchema = z.object({
  /** With none, the answer only names the encoder. */
  texts: z.array(z.string()).max(MOST_TEXTS_TO_ENCODE),
  /** Nobody waits for these, so they give way to people's messages. */
  background: z.boolean().default(false),
});
export type EncodeRequest = z.input<typeof encodeRequestSchema>;

export const encodedSchema = z.object({
  /** Vectors can be compared only if this is the same. */
  encoder: z.string(),
  /** Each of length 1. */
  vectors: z.array(z.array(z.number())),
});
export type Encoded = z.infer<typeof encodedSchema>;

export const progressSchema = z.object({ done: z.number(), total: z.number() });
export type Progress = z.infer<typeof progressSchema>;
