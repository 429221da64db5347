import { useMemo } from 'react';
import { chosenIn } from '@/domain/customAnswers';
import {
  type CustomField,
  inOrder,
  MOST_QUESTIONS,
  offersChoices,
  type QuestionType,
  type TypedQuestion,
  typeOf,
} from '@/domain/customField';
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

export function useCustomFields(): CustomField[] | null {
  const { rows } = useRows({ collection: 'customFields', sort: ['created'], perPage: MOST_QUESTIONS });
  return useMemo(() => rows && inOrder(rows), [rows]);
}

/** A key of `custom`, whether the owner defined it or an import brought it. */
export interface Question extends TypedQuestion {
  type: QuestionType;
  section: string;
  onCard: boolean;
  /** What can be filtered by: the options, and any other answer that several people gave. */
  answers: readonly string[];
}

export function useQuestions(): Question[] {
  const defined = useCustomFields();
  const inUse = useReply(PROFILES_API.vocabulary, undefined).data?.custom;
  return useMemo(() => {
    const shared = new Map(Object.entries(inUse ?? {}));
    const fields = new Map(defined?.map((field) => [field.name, field]));
    return [...new Set([...fields.keys(), ...shared.keys()])].map((name) => {
      const { type = '', options = [], section = '', onCard = false } = fields.get(name) ?? {};
      const known = typeOf({ type, options });
      const question = { name, type: known, options: offersChoices(known) ? options : [], section, onCard };
      const given = (shared.get(name) ?? NONE).flatMap((answer) => chosenIn(question, answer));
      return { ...question, answers: [...new Set([...question.options, ...given])] };
    });
  }, [defined, inUse]);
}
