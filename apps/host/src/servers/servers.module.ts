import { Files, ToolsModule } from '@atrium/mcp-kit';
import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module.js';
import { ModelsModule } from '../models/models.module.js';
import { PlatformModule } from '../platform/platform.module.js';
import { Catalog } from './catalog.js';
import { MountStore } from './outside/mount-store.js';
import { Mounts } from './outside/mounts.js';
import { OutsideCalls } from './outside/outside-calls.js';
import { CatalogSearch } from './search/catalog-search.tool.js';
import { Readers } from './search/readers.js';
import { Trainer } from './search/trainer.js';
import { Servers } from './servers.js';
import { WriteNotes } from './write-notes.js';

/** Lists, finds and calls the tools of the departments, the outside servers and the host itself. */
@Module({
  imports: [IdentityModule, ModelsModule, PlatformModule, ToolsModule],
  providers: [
    Catalog,
    CatalogSearch,
    Files,
    Mounts,
    MountStore,
    OutsideCalls,
    Readers,
    Servers,
    Trainer,
    WriteNotes,
  ],
  exports: [Catalog, Files, Mounts, MountStore, Readers, Servers],
})
export class ServersModule {}
