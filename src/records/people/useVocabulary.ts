import { useMemo } from 'react';
import type { CustomField } from '@/domain/customField';
import { LISTED_FIELDS, type VocabularyField, WORDED_FIELDS } from '@/domain/vocabulary';
import type { Write } from '@/domain/write';
import { PROFILES_API } from '@/protocol/profiles';
import { useOnConfirmed } from '@/store/confirmed';
import { useReply } from '@/store/endpoints';
import { useRows } from '@/store/hooks';

const NONE: readonly string[] = [];

/** The words that profiles already hold in a field, as of when the component appeared. */
export const useWords = (field: VocabularyField): readonly string[] =>
  useReply(PROFILES_API.vocabulary, undefined).data?.fields[field] ?? NONE;

const WORDY_VALUES: readonly string[] = [...LISTED_FIELDS, ...WORDED_FIELDS, 'custom', 'addTag', 'removeTag'];

const changesWords = (write: Write): boolean =>
  'values' in write && WORDY_VALUES.some((name) => name in write.values);

/** For a page that stays open while profiles are edited: a new tag can be filtered by as soon as it is saved. */
export const useOwnNewWords = (): void =>
  useOnConfirmed(changesWords, useReply(PROFILES_API.vocabulary, undefined).refetch);

export const useCustomFields = (): CustomField[] | null =>
  useRows({ collection: 'customFields', sort: ['created'], perPage: 100 }).rows;

/** A key of `custom`, whether the owner defined it or an import brought it. */
export interface Question {
  name: string;
  /** Empty for free text. */
  options: readonly string[];
  /** What can be filtered by: the options, and any other answer that several people gave. */
  answers: readonly string[];
}

export function useQuestions(): Question[] {
  const defined = useCustomFields();
  const inUse = useReply(PROFILES_API.vocabulary, undefined).data?.custom;
  return useMemo(() => {
    const answers = new Map(Object.entries(inUse ?? {}));
    const options = new Map(defined?.map((field) => [field.name, field.options]));
    return [...new Set([...options.keys(), ...answers.keys()])].map((name) => ({
      name,
      options: options.get(name) ?? NONE,
      answers: [...new Set([...(options.get(name) ?? NONE), ...(answers.get(name) ?? NONE)])],
    }));
  }, [defined, inUse]);
}

/** A key may be any text, "constructor" included. */
export const answerTo = (custom: Record<string, string>, name: string): string =>
  Object.hasOwn(custom, name) ? (custom[name] ?? '') : '';
