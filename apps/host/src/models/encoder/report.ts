import { encoderStatusSchema, progressSchema } from '@atrium/contracts';
import { z } from 'zod';

const stepSchema = z.object({
  step: z.enum(['download', 'start', 'examples', 'training', 'index']),
  /** The department that indexes. */
  server: z.string().optional(),
  /** A download's is in megabytes. */
  progress: progressSchema.optional(),
});
export type Step = z.infer<typeof stepSchema>;

/** What an admin is told of the encoder. */
export const reportSchema = z.object({
  status: encoderStatusSchema,
  name: z.string().optional(),
  failure: z.string().optional(),
  waitsFor: z.array(stepSchema),
});
export type Report = z.infer<typeof reportSchema>;
