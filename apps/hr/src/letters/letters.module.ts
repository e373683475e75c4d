import { Module } from '@nestjs/common';
import { getEmploymentLetter, getIncomeLetter } from './get-letter.tools.js';
import { getIssuedLetter, listLetters } from './issued-letters.tools.js';
import { LetterDownloads } from './letter.downloads.js';
import { listLetterheads, removeLetterhead, saveLetterhead } from './letterheads.tools.js';
import { LettersUpkeep } from './letters-upkeep.js';
import { listTemplates, previewTemplate, resetTemplate, saveTemplate } from './templates.tools.js';

@Module({
  providers: [
    LetterDownloads,
    LettersUpkeep,
    getEmploymentLetter,
    getIncomeLetter,
    getIssuedLetter,
    listLetterheads,
    listLetters,
    listTemplates,
    previewTemplate,
    removeLetterhead,
    resetTemplate,
    saveLetterhead,
    saveTemplate,
  ],
})
export class LettersModule {}
