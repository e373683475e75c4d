import { z } from 'zod';

export const MOST_AUDIT_SUBJECTS = 1000;

/** UTC, to the microsecond, so that such texts sort as their times do. */
export const auditTimeSchema = z.iso.datetime({ precision: 6 });

/** `POST /audit` on a server, for admins: its rows, the newest first. */
export const auditQuerySchema = z.object({
  /** Only rows that come after this one in that order. */
  before: z.object({ at: auditTimeSchema, id: z.int().nonnegative() }).optional(),
  since: z.iso.datetime().optional(),
  until: z.iso.datetime().optional(),
  channel: z.string().max(200).optional(),
  refused: z.boolean().optional(),
  /** A row matches by its own words, by its subject, or by the employee for whom it was done. Only the host knows whose names contain the text. */
  search: z
    .object({
      text: z.string().max(200),
      subjects: z.array(z.string().max(100)).max(MOST_AUDIT_SUBJECTS),
      employeeIds: z.array(z.string().max(100)).max(MOST_AUDIT_SUBJECTS).optional(),
    })
    .optional(),
  limit: z.int().min(1).max(1000),
});
export type AuditQuery = z.infer<typeof auditQuerySchema>;

const auditRowSchema = z.object({
  id: z.int(),
  at: auditTimeSchema,
  subject: z.string(),
  channel: z.string(),
  /** A tool's name, or a route's, such as `import:punches`. */
  action: z.string(),
  /** In the caller's language. */
  title: z.string(),
  /** `ok`, or a refusal's code. */
  outcome: z.string(),
  recordId: z.string().nullable(),
  /** For whom it was done, if that is known and is someone else. */
  employeeId: z.string().nullish(),
});
export type AuditRow = z.infer<typeof auditRowSchema>;

export const auditPageSchema = z.object({ rows: z.array(auditRowSchema) });
export type AuditPage = z.infer<typeof auditPageSchema>;
