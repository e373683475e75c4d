import { SerialClient } from './serial-client.js';

test("queries that are given at once run in order, outside pg's queue, and a failure stops no other", async () => {
  const client = new SerialClient({ connectionString: process.env.TEST_POSTGRES_URL });
  await client.connect();
  try {
    const results = Promise.allSettled([
      client.query('CREATE TEMPORARY TABLE numbers (n int)'),
      client.query('SELECT 1 / 0'),
      client.query('INSERT INTO numbers VALUES ($1)', [7]),
      client.query({ text: 'SELECT n FROM numbers' }),
    ]);
    expect(client._queryQueue).toEqual([]);
    expect(await results).toMatchObject([
      { status: 'fulfilled' },
      { reason: { code: '22012' } },
      { status: 'fulfilled' },
      { value: { rows: [{ n: 7 }] } },
    ]);
  } finally {
    await client.end();
  }
});
