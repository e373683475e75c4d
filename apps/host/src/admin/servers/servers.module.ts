import { Module } from '@nestjs/common';
import { ServersModule } from '../../servers/servers.module.js';
import { ChangeServers } from './change-servers.tool.js';
import { ListServers } from './list-servers.tool.js';
import { ServerTools } from './server-tools.tool.js';

/** Shows every server's health, and adds, changes and removes outside servers. */
@Module({
  imports: [ServersModule],
  providers: [ChangeServers, ListServers, ServerTools],
})
export class ServerAdminModule {}
