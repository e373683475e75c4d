import type { Sql } from '@atrium/database';
import { Refusal } from '../authoring/refusal.js';
import { messages } from '../messages.js';
import type { Answer, Call } from './call.js';
import { fingerprintOf } from './fingerprint.js';

/**
 * Takes the key for this transaction, or returns the answer that it already has. While another transaction
 * holds the key the insert waits, so calls that arrive together act once.
 */
export async function claimKey(db: Sql, call: Call, key: string): Promise<Answer | undefined> {
  const { subject } = call.caller;
  const tool = call.tool.definition.name;
  const hash = fingerprintOf(call.arguments);
  const claimed = await db.$executeRaw`
    INSERT INTO kit.idempotency_keys (subject, tool, key, arguments_hash)
    VALUES (${subject}, ${tool}, ${key}, ${hash}) ON CONFLICT DO NOTHING`;
  if (claimed) return undefined;

  const [earlier] = await db.$queryRaw<{ hash: string; answer: string }[]>`
    SELECT arguments_hash AS hash, answer::text FROM kit.idempotency_keys
    WHERE subject = ${subject} AND tool = ${tool} AND key = ${key}`;
  if (earlier?.hash === hash) return JSON.parse(earlier.answer) as Answer;
  throw new Refusal({
    code: 'idempotency_key_reused',
    status: 409,
    reason: messages.keyReused(),
    nextStep: messages.useNewKey(),
  });
}

export async function storeAnswer(db: Sql, call: Call, key: string, answer: Answer): Promise<void> {
  await db.$executeRaw`
    UPDATE kit.idempotency_keys SET answer = ${JSON.stringify(answer)}::text::json
    WHERE subject = ${call.caller.subject} AND tool = ${call.tool.definition.name} AND key = ${key}`;
}
