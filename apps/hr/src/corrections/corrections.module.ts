import { Module } from '@nestjs/common';
import { Corrections } from './corrections.js';
import { CorrectionTools } from './corrections.tools.js';
import { ListCorrectionsTool } from './list-corrections.tool.js';

@Module({ providers: [Corrections, CorrectionTools, ListCorrectionsTool] })
export class CorrectionsModule {}
