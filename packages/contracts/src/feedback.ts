import { z } from 'zod';

export const LONGEST_COMMENT = 2000;

/** `POST /api/feedback/{turnId}` */
export const newFeedbackSchema = z.strictObject({
  comment: z.string().trim().max(LONGEST_COMMENT).default(''),
});

/** `/api/feedback/{turnId}`: the words that admins see of a turn, or would see if it were shared. */
export const feedbackSchema = z.object({
  shared: z.boolean(),
  message: z.string(),
  reply: z.string().nullable().describe('Null where it may concern pay'),
  comment: z.string(),
});
export type Feedback = z.infer<typeof feedbackSchema>;
