import {
  type ImportChoices,
  importChoicesSchema,
  type ImportKind,
  type ImportResult,
  importResultSchema,
} from '@atrium/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ApiError } from '../api/api-error.js';
import { type Draft, newImportId, sendFile } from './requests.js';

const layoutSchema = importResultSchema.pick({ headers: true, mapping: true, encoding: true });
export type Layout = Pick<ImportResult, 'headers' | 'mapping' | 'encoding'>;

interface Preview {
  draft: Draft;
  importId: string;
  isReading: boolean;
  /** Of the draft as it stands, never of an earlier one. */
  result: ImportResult | undefined;
  error: Error | null;
  /** The columns as they were last read, so that they stay in view while a correction is tried. */
  layout: Layout | undefined;
  /** All that were asked about this file, so that an answer can be changed. */
  questions: ImportChoices;
  change: (changes: (now: Draft) => Partial<Draft>) => void;
  chooseFile: (file: File | undefined) => void;
}

export function problemCode(error: unknown): string | undefined {
  return error instanceof ApiError ? error.problem?.code : undefined;
}

/** Makes a dry run of each draft, once no question about it is open. */
export function usePreview(kind: ImportKind, options: Draft['options']): Preview {
  const [{ draft, importId }, setAttempt] = useState<{ draft: Draft; importId: string }>(() => ({
    draft: { options, settings: {}, corrections: {} },
    importId: newImportId(),
  }));
  const [layout, setLayout] = useState<Layout>();
  const [questions, setQuestions] = useState<ImportChoices>([]);

  function learn(from: unknown): void {
    setLayout((known) => layoutSchema.safeParse(from).data ?? known);
  }

  const { data, error, isFetching } = useQuery({
    queryKey: ['import-preview', importId],
    enabled: Boolean(draft.file) && questions.every(({ parameter }) => draft.settings[parameter]),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
    refetchOnWindowFocus: false,
    async queryFn({ signal }) {
      try {
        const result = await sendFile(kind, draft, { importId, dryRun: true, signal });
        learn(result);
        return result;
      } catch (failure) {
        const problem = failure instanceof ApiError ? failure.problem : undefined;
        const asked = importChoicesSchema.safeParse(problem?.choices).data ?? [];
        learn(problem);
        setQuestions((known) => [
          ...new Map([...known, ...asked].map((each) => [each.parameter, each])).values(),
        ]);
        throw failure;
      }
    },
  });

  const change: Preview['change'] = (changes) => {
    const next = newImportId();
    setAttempt((now) => ({ draft: { ...now.draft, ...changes(now.draft) }, importId: next }));
  };

  function chooseFile(file: File | undefined): void {
    setLayout(undefined);
    setQuestions([]);
    change(() => ({ file, settings: {}, corrections: {} }));
  }

  return {
    draft,
    importId,
    isReading: isFetching,
    result: data,
    error,
    layout,
    questions,
    change,
    chooseFile,
  };
}
