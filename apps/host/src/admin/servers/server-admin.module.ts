import { Module } from '@nestjs/common';
import { ServersModule } from '../../servers/servers.module.js';
import { addServer, removeServer, setServerAccess, setServerAddress } from './change-servers.tool.js';
import { ListServers } from './list-servers.tool.js';
import { listServerTools, switchTool } from './server-tools.tool.js';

/** Shows every server's health, and adds, changes and removes outside servers. */
@Module({
  imports: [ServersModule],
  providers: [
    addServer,
    setServerAccess,
    setServerAddress,
    removeServer,
    ListServers,
    listServerTools,
    switchTool,
  ],
})
export class ServerAdminModule {}
