import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { defineDepartment } from '@atrium/mcp-kit';
import { expensesMigrations, prisma } from './db.js';
import { DemoExpenses } from './demo/demo-expenses.js';
import { ExpensesModule } from './expenses.module.js';

export const app = defineDepartment({
  name: 'expenses',
  roles: ['finance'],
  modules: [DirectoryModule, ExpensesModule],
  migrations: [directoryMigrations, expensesMigrations],
  prisma,
  demo: DemoExpenses,
});
