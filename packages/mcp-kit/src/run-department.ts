import type { Role } from '@atrium/contracts';
import { eventsMigrations, EventsModule } from '@atrium/events';
import { JobsModule } from '@atrium/jobs';
import { acceptBytes, type AppDefinition, runApp } from '@atrium/service';
import type { Type } from '@nestjs/common';
import { UPLOAD_ROUTE } from './files/files.controller.js';
import { IMPORT_ROUTE } from './imports/imports.controller.js';
import { kitMigrations, McpModule, RestoresModule } from './modules.js';

export interface DepartmentDefinition extends Omit<AppDefinition, 'modules'> {
  modules: Type[];
  /** Those who look after it, and are shown what a restore has lost. By default `admin`. */
  roles?: Role[];
}

/** Makes Nest modules a department server: MCP at `/mcp`, events, health checks and migrations. */
export function defineDepartment(department: DepartmentDefinition): AppDefinition {
  return {
    ...department,
    modules: () => [
      EventsModule,
      JobsModule,
      McpModule,
      RestoresModule.for(department.roles ?? ['admin']),
      ...department.modules,
    ],
    async configure(app) {
      acceptBytes(app, UPLOAD_ROUTE);
      acceptBytes(app, IMPORT_ROUTE);
      await department.configure?.(app);
    },
    migrations: [kitMigrations, eventsMigrations, ...department.migrations],
  };
}

/** Defines a department and gives this process to it. */
export function runDepartment(department: DepartmentDefinition): void {
  runApp(defineDepartment(department));
}
