import { Module } from '@nestjs/common';
import { HolidaysModule } from '../holidays/holidays.module.js';
import { PeopleModule } from '../people/people.module.js';
import { HrDemo } from './hr-demo.js';

@Module({ imports: [HolidaysModule, PeopleModule], providers: [HrDemo] })
export class DemoModule {}
