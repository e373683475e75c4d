import { z } from 'zod';

/** `GET /api/people?search=`: a few colleagues, to complete a name with. */
export const peopleListSchema = z.object({
  people: z.array(z.object({ name: z.string(), preferredName: z.string().optional(), email: z.string() })),
});
export type PeopleList = z.infer<typeof peopleListSchema>;
