import { z } from 'zod';

const relation = z.object({ schema: z.string(), name: z.string() });
export type Relation = z.infer<typeof relation>;

const tableSchema = relation.extend({ columns: z.array(z.string()) });
export type Table = z.infer<typeof tableSchema>;

/** A backup holds no definitions: the migrations that it names build its tables again. */
const contentsSchema = z.object({
  app: z.string(),
  takenAt: z.iso.datetime(),
  migrations: z.array(relation.extend({ checksum: z.string() })),
  tables: z.array(tableSchema),
  sequences: z.array(relation.extend({ value: z.string() })),
});
export type Contents = z.infer<typeof contentsSchema>;

export const manifestSchema = z.object({
  /** What the command that made the backup needs beside the databases. */
  notes: z.record(z.string(), z.string()),
  databases: z.array(contentsSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;
