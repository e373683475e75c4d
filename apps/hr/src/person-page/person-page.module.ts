import { Module } from '@nestjs/common';
import { getPerson } from './get-person.tool.js';

@Module({ providers: [getPerson] })
export class PersonPageModule {}
