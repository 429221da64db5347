import { Checkbox } from 'antd';
import { Fragment, type ReactNode } from 'react';
import { answerProblem, answerTo, withAnswer } from '@/domain/customAnswers';
import { inSections, isFreeText } from '@/domain/customField';
import type { Profile } from '@/domain/profile';
import { type ControlProps, Field } from '@/ui/form/Field';
import { AnswerInput } from '@/ui/questions/AnswerInput';
import { useCalendar } from '@/ui/time/calendar';
import styles from './CustomAnswers.module.css';
import { type Question, useQuestions } from './useVocabulary';

type Custom = Profile['custom'];

/** The agency's questions in order, and after them any other that this person has answered. */
export function useQuestionsFor(custom: Custom): Question[] {
  const questions = useQuestions();
  const others = Object.keys(custom).filter((name) => !questions.some((question) => question.name === name));
  return [
    ...questions,
    ...others.map((name): Question => ({
      name,
      type: 'text',
      options: [],
      section: '',
      onCard: false,
      answers: [],
    })),
  ];
}

/** A field for each question, by section. It belongs in a `FieldGrid`. */
export function CustomAnswers({ value, onChange }: ControlProps<Custom>): ReactNode {
  const { dateFormat } = useCalendar();
  return inSections(useQuestionsFor(value)).map((section, index) => (
    <Fragment key={section.name}>
      {(section.name || index > 0) && <h4 className={styles.section}>{section.name || 'Other questions'}</h4>}
      {section.questions.map((question) => {
        const { name, type } = question;
        const answer = answerTo(value, name);
        return (
          <Field
            key={name}
            label={name}
            wide={type === 'longText' || type === 'choices'}
            problem={answerProblem(question, answer)?.replace('YYYY-MM-DD', dateFormat)}
            quiet
          >
            {(wiring) => (
              <AnswerInput
                {...wiring}
                question={question}
                value={answer}
                onChange={(text) => onChange(withAnswer(value, name, text))}
              />
            )}
          </Field>
        );
      })}
    </Fragment>
  ));
}

/** A tick for each answer in free text that may go on the card. It approves these very words. */
export function CardAnswers(props: ControlProps<Profile['cardAnswers']> & { custom: Custom }): ReactNode {
  const { custom, onChange } = props;
  const approved = props.value ?? {};
  return useQuestions()
    .filter(({ name, type, onCard }) => onCard && isFreeText(type) && answerTo(custom, name))
    .map(({ name }) => {
      const answer = answerTo(custom, name);
      return (
        <Checkbox
          key={name}
          className={styles.approval}
          checked={answerTo(approved, name) === answer}
          onChange={({ target }) => onChange(withAnswer(approved, name, target.checked ? answer : ''))}
        >
          Show their answer to {name}: <q dir="auto">{answer}</q>
        </Checkbox>
      );
    });
}
