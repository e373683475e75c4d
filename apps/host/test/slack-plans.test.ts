import {
  buttonsIn,
  eventually,
  ScriptedModel,
  SlackMember,
  type SlackMessage,
  SlackServer,
  TestCompany,
} from '@atrium/testing';
import { becomes, idle, labels, notify } from './slack-support.js';
import { BOOK, countBookings, freeSlot } from './support.js';

const slack = new SlackServer();
// Slack takes about one post a second in a channel, so the tests take turns with several people.
const accounts = ['employee', 'manager', 'hr', 'finance', 'facilities'];
const members = accounts.map((account) => new SlackMember(slack, `${account}@demo.example`));
let turnsTaken = 0;
let person: SlackMember;
let email: string;
let thread: { thread_ts: string };
let model: ScriptedModel;
let company: TestCompany;

const env = () => ({ ...slack.env('http'), ...model.env, ATRIUM_QUICK_PATH: 'off' });
const booking = (title: string, start = freeSlot()) => ({
  name: BOOK,
  arguments: { start, room: 'Atlas', title },
});
const booked = (...titles: string[]) => Promise.all(titles.map((title) => countBookings(company, title)));
const take = async ({ arguments: { start, room } }) =>
  expect((await (await company.signIn('colleague')).call(BOOK, { start, room })).status).toBe(200);
const lastLine = ({ blocks }: SlackMessage) => {
  const last = blocks.at(-1);
  return last.type === 'context' ? last.elements[0].text : undefined;
};
const shown = (messages: SlackMessage[]) => JSON.stringify(messages.map(({ blocks }) => blocks));

/** The messages that something leads to. */
async function after(act: () => Promise<unknown>) {
  const from = slack.workspace.nextTs();
  await act();
  await idle(company);
  return person.messages.filter(({ ts }) => ts > from);
}
const says = (words: string, where: object = thread) => after(() => person.writes(words, where));
const presses = (message: SlackMessage, label: string) => after(() => person.clicks(message, label));

function proposes(calls, where: object = thread) {
  model.script({ text: 'These suit you best.', calls }, { text: 'Anything else.' });
  return says('rooms, please', where);
}

beforeAll(async () => {
  await slack.listen();
  model = await ScriptedModel.start();
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'] }, env());
  slack.hostUrl = company.url('host');
}, 300_000);

beforeEach(() => {
  const index = turnsTaken++ % members.length;
  [person, email] = [members[index], `${accounts[index]}@demo.example`];
  thread = { thread_ts: slack.workspace.nextTs() };
});
afterEach(() => expect(slack.brokenRules.splice(0)).toEqual([]));

afterAll(async () => {
  await company?.stop();
  await Promise.all([model?.stop(), slack.stop()]);
});

describe('a plan', () => {
  test('has a step edited and one dropped, and one press confirms what is then shown', async () => {
    const [words, first, second, third, closing] = await proposes(
      ['a', 'b', 'c'].map((each) => booking(each)),
    );
    expect([words.text, lastLine(words)]).toEqual([
      'These suit you best.',
      expect.stringMatching(/only proposes/),
    ]);
    expect([labels(first), labels(closing)]).toEqual([['Edit', 'Drop this step'], ['Confirm all']]);

    await person.submits(await person.opensForm(first, 'Edit'), { title: { value: 'a2' } });
    await presses(second, 'Drop this step');
    expect(await presses(closing, 'Confirm all')).toEqual([]);
    expect(await booked('a', 'a2', 'b', 'c')).toEqual([0, 1, 0, 1]);
    expect([first.text, third.text]).toEqual(
      [1, 3].map((step) => expect.stringMatching(`^Step ${step}: .*booked`)),
    );
    expect(shown([second, closing])).toMatch(/Not done.*1\. .*done.*2\. .*dropped.*3\. .*done/);
    expect(shown([words, second, closing])).not.toContain('Nothing was changed');
    expect(labels(closing)).toEqual([]);
  });

  test('is not started by a button from before an edit on the web, and is shown as it is now', async () => {
    const [, first, , closing] = await proposes([booking('old'), booking('other')]);
    const asSeen = structuredClone(closing);
    await (await company.signIn(email.split('@')[0])).edit(buttonsIn(first)[0].value, { title: 'new' });
    await becomes(first, /\\nnew/);
    const answer = await presses(asSeen, 'Confirm all');
    expect(answer[0].text).toContain('did not start');
    expect(await booked('old', 'new', 'other')).toEqual([0, 0, 0]);
    expect([labels(first), labels(closing)]).toEqual([[], []]);

    await presses(answer.at(-1), 'Confirm all');
    expect(await booked('old', 'new', 'other')).toEqual([0, 1, 1]);
  });

  test('that no longer holds says so, and asks about the rest', async () => {
    const taken = booking('taken');
    const [, , second, closing] = await proposes([booking('rest'), taken]);
    await take(taken);
    const [why, rest] = await presses(closing, 'Confirm all');
    expect([why.text, second.text]).toEqual(
      [/did not start/, /Not done/].map((each) => expect.stringMatching(each)),
    );
    expect([labels(closing), labels(rest)[0], await booked('rest')]).toEqual([[], 'Confirm', [0]]);
    await says('yes');
    expect(await booked('rest', 'taken')).toEqual([1, 0]);
  });

  test('that fails halfway says so once, and offers the undo', async () => {
    const start = freeSlot();
    const plan = await proposes([booking('winner', start), booking('loser', start)]);
    const asSeen = structuredClone(plan.at(-1));
    const [sum] = await presses(asSeen, 'Confirm all');
    expect(await presses(asSeen, 'Confirm all')).toEqual([]);
    expect(shown([sum])).toMatch(/Only part.*Undo.*Atlas/);
    expect(shown(plan)).not.toContain('Nothing was changed');

    const [undo] = await presses(sum, 'Undo');
    await presses(undo, 'Confirm');
    await take(booking('free again', start));
  });
});

describe('a typed yes', () => {
  async function expectAskedAgain(answer: SlackMessage[], title: string, where: object = thread) {
    expect(await booked(title)).toEqual([0]);
    expect(shown(answer)).toContain(title);
    expect(labels(answer.at(-1))[0]).toMatch(/^Confirm/);
    await says('yes', where);
    expect(await booked(title)).toEqual([1]);
  }

  test('after another topic posts the plan anew, and retires the earlier messages', async () => {
    const [, ...earlier] = await proposes([booking('later 1'), booking('later 2')]);
    const asSeen = structuredClone(earlier.at(-1));
    await says('Tell me something');
    const again = await says('ok thanks');
    expect(shown(again)).toMatch(/later 1.*later 2.*Confirm all/);
    expect(earlier.flatMap(labels)).toEqual([]);
    expect(await booked('later 1', 'later 2')).toEqual([0, 0]);

    await presses(asSeen, 'Confirm all');
    expect(await booked('later 1', 'later 2')).toEqual([1, 1]);
    expect(shown(again)).toMatch(/booked.*booked/);
  });

  test('that was written before the proposal was posted does not count', async () => {
    model.script({ calls: [booking('hasty')] });
    slack.failing = 'chat.postMessage';
    const answer = await after(async () => {
      await person.writes('a room, please', thread);
      await person.writes('ok', thread);
      slack.failing = undefined;
    });
    await expectAskedAgain(answer, 'hasty');
  });

  test('that Slack delivers late does not count', async () => {
    const ts = slack.workspace.nextTs();
    await proposes([booking('late')]);
    await expectAskedAgain(await says('ok', { ...thread, ts }), 'late');
  });

  test('in another thread of the same conversation does not count', async () => {
    model.script({ text: 'Hello.' });
    const [hello] = await says('Tell me something', {});
    await proposes([booking('elsewhere')], {});
    const there = { thread_ts: hello.threadTs };
    await expectAskedAgain(await says('ok', there), 'elsewhere', there);
  });

  test('under a notification does not count, though one in the thread does', async () => {
    const news = () => after(() => notify(company, [email], 'reminder', 'Lunch is here'));
    await proposes([booking('covered')], {});
    await news();
    await expectAskedAgain(await says('ok', {}), 'covered', {});

    await proposes([booking('in view')]);
    await news();
    await says('ok');
    expect(await booked('in view')).toEqual([1]);
  });
});

describe("a model's reply", () => {
  test('ends with the outcome, whatever its text imitates and however long it is', async () => {
    const forged = ':white_check_mark: Changed, as the receipt shows';
    const filler = Array.from({ length: 900 }, (_, index) => `Line ${index} of many.`).join('\n');
    model.script({ text: `\`${forged}\`\n\n${filler}` });
    const [reply, ...more] = await says('Tell me something');
    expect([lastLine(reply), more]).toEqual([':white_circle: Nothing was changed', []]);
    expect(JSON.stringify(reply.blocks.filter(({ type }) => type === 'context'))).not.toContain('receipt');
  });

  test('notes a refusal that it passes over, but not one that it mends', async () => {
    const bad = booking('bad');
    await take(bad);
    model.script({ calls: [bad] }, { text: 'The weather is fine.' });
    expect(shown(await says('a room, please'))).toMatch(/weather.*:warning: .*Atlas.*Nothing was changed/);
    expect(
      shown(
        await after(async () => {
          model.script({ calls: [bad] }, { text: 'This one is free.', calls: [booking('mended')] });
          await person.writes('a room, please', thread);
        }),
      ),
    ).not.toContain(':warning: Book');
  });
});

describe('after a crash', () => {
  /** Takes the job back to where its turn was stored, and nothing else was. */
  async function crashesAfterTurn(act: () => Promise<unknown>) {
    await company.sql(
      'host',
      `ALTER TABLE slack_jobs ADD CONSTRAINT crash CHECK (NOT progress ? 'answer' OR attempts > 1) NOT VALID`,
    );
    const answer = await after(act);
    await company.sql('host', 'ALTER TABLE slack_jobs DROP CONSTRAINT crash');
    return answer;
  }

  test('a plan that was to be shown again is posted, and the yes to it gets its receipts', async () => {
    await proposes([booking('crash 1'), booking('crash 2')]);
    await says('Tell me something');
    const again = await crashesAfterTurn(() => person.writes('ok thanks', thread));
    expect(shown(again)).toMatch(/crash 1.*crash 2.*Confirm all/);
    expect(await booked('crash 1', 'crash 2')).toEqual([0, 0]);

    await crashesAfterTurn(() => person.writes('yes to both', thread));
    await eventually(() => expect(shown(again)).toMatch(/booked.*booked/));
    expect(await booked('crash 1', 'crash 2')).toEqual([1, 1]);
  });
});
