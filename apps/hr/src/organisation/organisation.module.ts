import { Module } from '@nestjs/common';
import { DepartmentTools } from './departments.tools.js';
import { OfficeTools } from './offices.tools.js';

@Module({ providers: [OfficeTools, DepartmentTools] })
export class OrganisationModule {}
