import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { runDepartment } from '@atrium/mcp-kit';
import { expensesMigrations, prisma } from './db.js';
import { DemoExpenses } from './demo/demo-expenses.js';
import { ExpensesModule } from './expenses.module.js';

runDepartment({
  name: 'expenses',
  roles: ['finance'],
  modules: [DirectoryModule, ExpensesModule],
  migrations: [directoryMigrations, expensesMigrations],
  prisma,
  demo: DemoExpenses,
});
