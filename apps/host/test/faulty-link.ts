import { text } from 'node:stream/consumers';
import { serveOnLoopback, type TestCompany } from '@atrium/testing';
import { BOOK } from './support.js';

export const ENDLESS_STORY = { text: 'Here it comes. And then', hang: true };

export const faults: {
  /** Runs when facilities has answered a call, before the host hears of it. False loses the answer. */
  beforeAnswer?: (call: string) => Promise<boolean>;
  /** Answers as a replica of a release that has no booking tool would. */
  lacksBooking?: boolean;
} = {};

afterEach(() => {
  faults.beforeAnswer = undefined;
  faults.lacksBooking = false;
});

export async function proxyToFacilities(company: TestCompany) {
  const target = company.url('facilities');
  return serveOnLoopback((request, response) => {
    const { method, url, headers } = request;
    const forward = async () => {
      const sent = await text(request);
      const body = faults.lacksBooking ? sent.replace(BOOK, 'facilities_missing') : sent;
      const { accept, authorization } = headers;
      const answer = await fetch(target + url, {
        method,
        body: body || undefined,
        headers: { accept, authorization, 'content-type': 'application/json' },
      });
      const content = await answer.text();
      if (body.includes('tools/call') && (await faults.beforeAnswer?.(body)) === false)
        throw new Error('lost');
      response.writeHead(answer.status, { 'content-type': 'application/json' }).end(content);
    };
    forward().catch(() => response.destroy());
  });
}
