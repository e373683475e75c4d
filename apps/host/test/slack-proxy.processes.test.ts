import { eventually, ProxyServer, SlackMember, SlackServer, TestCompany } from '@atrium/testing';

test("Slack's socket, methods and files are all reached through the company's proxy", async () => {
  const slack = new SlackServer();
  await slack.listen();
  const proxy = await ProxyServer.start();
  const url = proxy.alias('slack.example', slack.url);
  slack.socketAddress = (address) => proxy.alias('sockets.example', address);
  const env = { ...slack.env('socket'), ...proxy.env, SLACK_API_URL: `${url}/api/` };
  const company = await TestCompany.start({ apps: ['host', 'hr'], processes: ['host'] }, env);
  try {
    await eventually(() => expect(slack.openSockets).toBe(1));
    const person = new SlackMember(slack, 'employee@demo.example');
    const file = person.uploads('notes.png', Buffer.from('just words'));
    const files = [{ ...file, url_private: file.url_private.replace(slack.url, url) }];
    expect((await person.asks('', /./, { subtype: 'file_share', files })).text).toMatch(/not a PDF/);
    expect(new Set(proxy.asked)).toEqual(new Set(['slack.example', 'sockets.example']));
  } finally {
    await company.stop();
    await Promise.all([slack.stop(), proxy.stop()]);
  }
}, 300_000);
