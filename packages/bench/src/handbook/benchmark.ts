import type { TestCompany } from '@atrium/testing';
import { callOf, milliseconds } from '../calls.js';
import { type Benchmark, compare, type Contender } from '../compare.js';
import { median } from '../figures.js';
import { startEncoder } from '../encoder.js';
import { companyWith, OWN_HANDBOOK, SEARCH } from './company.js';

const PAGE_CHARACTERS = 3000;
const QUESTIONS = [
  'How much holiday do I get?',
  'Can I work from another country for a month?',
  'My laptop was stolen',
  '辞职要提前多久说',
  'Kiedy jest wypłata?',
];

/** Copies of the stored rows, since encoding so many pages takes most of an hour. */
async function grow(company: TestCompany, pages: number): Promise<void> {
  await company.sql(
    'intranet',
    `WITH copies AS (
       SELECT generate_series(2, ceil($1::float8 / sum(length(text)))::int) AS copy FROM passages
     ), new_documents AS (
       INSERT INTO documents (id, title, filename, digest, updated_at)
       SELECT md5(id::text || copy)::uuid, title, filename, digest, updated_at FROM documents, copies
     ), new_passages AS (
       INSERT INTO passages (id, document_id, position, title, text, language)
       SELECT md5(id::text || copy)::uuid, md5(document_id::text || copy)::uuid, position, title, text, language
       FROM passages, copies
     ), new_postings AS (
       INSERT INTO postings (term, passage_id, strength)
       SELECT term, md5(passage_id::text || copy)::uuid, strength FROM postings, copies
     )
     INSERT INTO passage_vectors (encoder_id, passage_id, document_id, sentences, signs, words)
     SELECT encoder_id, md5(passage_id::text || copy)::uuid, md5(document_id::text || copy)::uuid, sentences, signs, words
     FROM passage_vectors, copies`,
    [pages * PAGE_CHARACTERS],
  );
  await company.sql('intranet', 'VACUUM ANALYZE');
}

async function searcher(company: TestCompany, key: string, label: string): Promise<Contender> {
  const { url, token } = await company.signIn('employee');
  const calls = QUESTIONS.map((query) =>
    callOf(`${url}/api/tools/${SEARCH}`, token, { query }, '"passages":[{'),
  );
  return {
    key,
    label,
    async measure(seconds) {
      const times: number[] = [];
      for (const end = performance.now() + seconds * 1000; performance.now() < end;)
        for (const call of calls) times.push(await milliseconds(call));
      return median(times);
    },
  };
}

export const handbook: Benchmark = {
  description: 'a search of the handbook with the encoder, one at a time',
  async run(rig, options) {
    const small = await companyWith(rig, OWN_HANDBOOK, rig.memoryProbe);
    const large = await companyWith(rig, OWN_HANDBOOK, rig.memoryProbe);
    for (const company of [small, large]) await startEncoder(company, ['index', 'examples', 'training']);
    await grow(large, options.pages);
    const contenders = [
      await searcher(large, 'large', `${options.pages} pages`),
      await searcher(small, 'handbook', 'four pages'),
    ];
    const ratios = await compare('ms', contenders, options);
    const [inLarge, inSmall] = [large, small].map((company) =>
      median(rig.megabytes(company, 'intranet').slice(-50)),
    );
    console.log(`The intranet server holds ${inLarge} MB, and ${inSmall} MB with four pages.`);
    return ratios;
  },
};
