import { Module } from '@nestjs/common';
import { PeopleModule } from '../people/people.module.js';
import { HrDemo } from './hr-demo.js';

@Module({ imports: [PeopleModule], providers: [HrDemo] })
export class DemoModule {}
