import { Module } from '@nestjs/common';
import { PeopleModule } from '../people/people.module.js';
import { HrPersonalData } from './hr-personal-data.js';

@Module({ imports: [PeopleModule], providers: [HrPersonalData] })
export class PersonalDataModule {}
