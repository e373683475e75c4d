import type { ProxySettings } from '@atrium/service';
import type { Finding } from './finding.js';

const withoutPassword = ({ protocol, host }: URL): string => `${protocol}//${host}`;

/** Whether it lets calls through shows in the checks of the model and of Slack. */
export function describeProxy({ https, http, noProxy }: ProxySettings): Finding {
  if (!https) return { subject: 'Proxy', state: 'note', detail: 'none is set, so every call goes direct' };
  const routes = [
    `https through ${withoutPassword(https)}`,
    http ? `http through ${withoutPassword(http)}` : 'http direct',
    `direct to Atrium's own apps and to loopback${noProxy && `, and to ${noProxy}`}`,
  ];
  return { subject: 'Proxy', state: 'ok', detail: routes.join('; ') };
}
