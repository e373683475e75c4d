import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { runDepartment } from '@atrium/mcp-kit';
import { Module } from '@nestjs/common';
import { ListClaims } from './claims/list-claims.tool.js';
import { SubmitClaim } from './claims/submit-claim.tool.js';
import { expensesMigrations, prisma } from './db.js';
import { DemoExpenses } from './demo/demo-expenses.js';

@Module({ providers: [SubmitClaim, ListClaims, DemoExpenses] })
class ExpensesModule {}

runDepartment({
  name: 'expenses',
  modules: [DirectoryModule, ExpensesModule],
  migrations: [directoryMigrations, expensesMigrations],
  prisma,
  demo: DemoExpenses,
});
