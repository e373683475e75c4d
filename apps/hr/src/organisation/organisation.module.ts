import { Module } from '@nestjs/common';
import { listDepartments, removeDepartment, saveDepartment } from './departments.tools.js';
import { listOffices, removeOffice, saveOffice } from './offices.tools.js';

@Module({
  providers: [listDepartments, saveDepartment, removeDepartment, saveOffice, removeOffice, listOffices],
})
export class OrganisationModule {}
