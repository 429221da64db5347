import type { ReactNode } from 'react';
import type { JoinQuestion } from '@/domain/applications';
import { answerTo, type CustomAnswers, withAnswer } from '@/domain/customAnswers';
import { inSections } from '@/domain/customField';
import { OWN_PREFIX } from '@/domain/suggestions/ownChecks';
import type { Problems } from '@/domain/validation/rules';
import { type ControlProps, Field, FieldGrid } from '@/ui/form/Field';
import { AnswerInput } from './AnswerInput';

interface Props extends ControlProps<CustomAnswers> {
  questions: readonly JoinQuestion[];
  /** By `custom.NAME`. */
  problems: Problems;
}

/** The agency's own questions as a client is asked them. */
export function AskedQuestions({ questions, problems, value, onChange }: Props): ReactNode {
  return inSections(questions).map((section) => (
    <FieldGrid key={section.name} title={section.name || 'A few more questions'}>
      {section.questions.map((question) => {
        const { name, prompt, required } = question;
        return (
          <Field
            key={name}
            label={prompt || name}
            hint={required ? 'Required' : undefined}
            problem={problems[OWN_PREFIX + name]}
            quiet
            wide
          >
            {(wiring) => (
              <AnswerInput
                {...wiring}
                question={question}
                placeholder="Choose"
                value={answerTo(value, name)}
                onChange={(answer) => onChange(withAnswer(value, name, answer))}
              />
            )}
          </Field>
        );
      })}
    </FieldGrid>
  ));
}
