import { Files, ToolsModule } from '@atrium/mcp-kit';
import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module.js';
import { MountStore } from './outside/mount-store.js';
import { Mounts } from './outside/mounts.js';
import { OutsideCalls } from './outside/outside-calls.js';
import { WriteNotes } from './write-notes.js';
import { Catalog } from './catalog.js';
import { Servers } from './servers.js';

/** The way to every server's tools. */
@Module({
  imports: [IdentityModule, ToolsModule],
  providers: [Catalog, Files, Mounts, MountStore, OutsideCalls, Servers, WriteNotes],
  exports: [Catalog, Files, Mounts, MountStore, Servers],
})
export class ServersModule {}
