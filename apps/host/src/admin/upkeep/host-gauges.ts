import { Database } from '@atrium/database';
import { gauge } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/db.js';
import { ServerRegistry } from '../../servers/server-registry.js';

@Injectable()
export class HostGauges {
  constructor({ client: db }: Database<Db>, servers: ServerRegistry) {
    gauge({
      name: 'server_up',
      help: "0 if the department gave no answer to this replica's latest request",
      labels: ['server'],
      read: () =>
        servers.names().map((server) => ({ labels: { server }, value: Number(!servers.isDown(server)) })),
    });
    gauge({
      name: 'unsettled_actions',
      help: 'Confirmed changes that had to be sent again, and whose outcome is still not known',
      read: async () => [
        { value: await db.action.count({ where: { status: 'confirmed', attempts: { gt: 0 } } }) },
      ],
    });
    gauge({
      name: 'unfinished_erasures',
      help: 'Erasures that a department has not yet carried out',
      read: async () => [{ value: await db.erasure.count({ where: { waitingFor: { isEmpty: false } } }) }],
    });
  }
}
