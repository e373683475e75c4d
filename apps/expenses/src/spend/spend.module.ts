import { Module } from '@nestjs/common';
import { getSpend } from './get-spend.tool.js';
import { MonthEnd } from './month-end.prompt.js';

@Module({ providers: [MonthEnd, getSpend] })
export class SpendModule {}
