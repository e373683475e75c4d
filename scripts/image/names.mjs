// Preloaded in place of a container network's DNS: a service's name, and no other, leads to this machine.
import dns from 'node:dns';

const names = [...process.env.NODE_CHECK_SERVICES.split(','), 'localhost', '127.0.0.1'];
const { lookup } = dns;

dns.lookup = (name, ...rest) =>
  names.includes(name)
    ? lookup('127.0.0.1', ...rest)
    : process.nextTick(
        rest.at(-1),
        Object.assign(new Error(`No service is named ${name}`), { code: 'ENOTFOUND' }),
      );
