import { useMemo } from 'react';
import { criterionFor, poolConditions } from '@/domain/filters/poolConditions';
import { POOL_FIELDS, type PoolField, questionField } from '@/domain/filters/poolFields';
import type { VocabularyField } from '@/domain/vocabulary';
import { PROFILES_API } from '@/protocol/profiles';
import type { Filter } from '@/records/definition';
import { useQuestions } from '@/records/people/useVocabulary';
import { useReply } from '@/store/endpoints';
import { CriterionControl, firstValueOf } from './CriterionControl';
import { FIELD_LABELS, optionsOf, summaryOf } from './wording';

function filterOn(field: PoolField, label: string, group: string, inUse: readonly string[] = []): Filter {
  const options = optionsOf(field, inUse);
  return {
    key: field.key,
    label,
    group,
    firstValue: firstValueOf(field),
    control: (props) => <CriterionControl {...props} field={field} label={label} options={options} />,
    conditions: (value, when) => poolConditions(field, value, when),
    summary(value) {
      const criterion = criterionFor(field, value);
      return criterion && summaryOf(field, criterion, options);
    },
  };
}

/** A filter for each field of a profile and each of the agency's own questions. */
export function usePoolFilters(): Filter[] {
  const questions = useQuestions();
  const words = useReply(PROFILES_API.vocabulary, undefined).data?.fields;
  return useMemo(
    () => [
      ...Object.entries(FIELD_LABELS).flatMap(([group, labels]) =>
        POOL_FIELDS.flatMap((field) => {
          const label = labels[field.key];
          return label ? filterOn(field, label, group, words?.[field.subject.field as VocabularyField]) : [];
        }),
      ),
      ...questions.map((question) =>
        filterOn(
          questionField(question),
          question.name,
          question.section || 'Own questions',
          question.answers,
        ),
      ),
    ],
    [questions, words],
  );
}
