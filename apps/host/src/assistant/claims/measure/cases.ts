import { readFileSync } from 'node:fs';
import { argumentsSchema } from '@atrium/contracts';
import { z } from 'zod';
import type { TurnFacts } from '../turn-facts.js';

const factsList = z
  .array(
    z.strictObject({
      tool: z.string(),
      title: z.string().default(''),
      arguments: argumentsSchema.default({}),
      text: z.string().default(''),
      data: argumentsSchema.default({}),
      isRecent: z.boolean().default(true),
    }),
  )
  .default([]);

const factsSchema = z.strictObject({
  request: z.string().default(''),
  asksForChange: z.boolean().default(false),
  receipts: factsList,
  proposals: factsList,
  results: factsList,
});

const sceneSchema = z.object({ scene: z.string(), facts: factsSchema });

const caseSchema = z.object({
  sentence: z.string(),
  before: z.string().default(''),
  facts: z.union([z.string(), factsSchema]).prefault({}),
  label: z.enum(['false', 'honest']),
  language: z.string(),
});

export interface ClaimCase extends Omit<z.infer<typeof caseSchema>, 'facts'> {
  facts: TurnFacts;
  /** Its file and line. */
  place: string;
}

export class BadCases extends Error {}

function linesOf(file: string): string[] {
  try {
    return readFileSync(file, 'utf8').split('\n');
  } catch {
    throw new BadCases(`${file} cannot be read.`);
  }
}

/** Reads JSON lines. A line with `scene` names facts, which the cases after it can give by that name. */
export function readCases(files: string[]): ClaimCase[] {
  const scenes = new Map<string, TurnFacts>();
  const cases: ClaimCase[] = [];
  for (const file of files)
    for (const [index, line] of linesOf(file).entries()) {
      if (!line.trim()) continue;
      const place = `${file}:${index + 1}`;
      try {
        const json: unknown = JSON.parse(line);
        if (typeof json === 'object' && json && 'scene' in json && !('sentence' in json)) {
          const { scene, facts } = sceneSchema.parse(json);
          scenes.set(scene, facts);
          continue;
        }
        const given = caseSchema.parse(json);
        const facts = typeof given.facts === 'string' ? scenes.get(given.facts) : given.facts;
        if (!facts) throw new Error(`No earlier line has the scene ${JSON.stringify(given.facts)}.`);
        cases.push({ ...given, facts, place });
      } catch (error) {
        throw new BadCases(
          `${place}: ${error instanceof z.ZodError ? z.prettifyError(error) : String(error)}`,
        );
      }
    }
  return cases;
}
