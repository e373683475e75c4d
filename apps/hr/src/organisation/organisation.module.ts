import { Module } from '@nestjs/common';
import { listDepartments, removeDepartment, saveDepartment } from './departments.tools.js';
import { OfficeTools } from './offices.tools.js';

@Module({ providers: [OfficeTools, listDepartments, saveDepartment, removeDepartment] })
export class OrganisationModule {}
