import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import {
  CUSTOM_FIELD_RULES,
  type CustomField,
  inSections,
  isFreeText,
  offersChoices,
  QUESTION_TYPES,
  questionProblems,
  type QuestionType,
  typeOf,
} from '@/domain/customField';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { useCustomFields } from '@/records/people/useVocabulary';
import { type ControlProps, Field } from '@/ui/form/Field';
import { ChoiceInput, LongTextInput, TextInput, WordInput } from '@/ui/form/inputs';
import { Notice } from '@/ui/states/Notice';
import styles from './Questions.module.css';

export const TYPE_WORDS: Record<QuestionType, string> = {
  text: 'Text',
  longText: 'Long text',
  number: 'Number',
  date: 'Date',
  choice: 'One choice',
  choices: 'Several choices',
};

const TYPE_CHOICES = QUESTION_TYPES.map((value) => ({ value, label: TYPE_WORDS[value] }));

const field = fieldsOf<CustomField>();

function SectionInput(props: ControlProps<string>): ReactNode {
  const sections = inSections(useCustomFields() ?? []).flatMap(({ name }) => name || []);
  return <WordInput {...props} known={sections} />;
}

const tick = (label: string, { value, onChange }: ControlProps<boolean>): ReactNode => (
  <Checkbox className={styles.tick} checked={value} onChange={({ target }) => onChange(target.checked)}>
    {label}
  </Checkbox>
);

/** Blank lines stay while the list is typed. The rules drop them. */
const choiceLines = ({ value, onChange }: ControlProps<string[]>): ReactNode => (
  <Field label="Choices" hint="One a line, in the order in which they are offered" wide>
    {(wiring) => (
      <LongTextInput {...wiring} value={value.join('\n')} onChange={(text) => onChange(text.split('\n'))} />
    )}
  </Field>
);

function Remarks({ values }: { values: CustomField }): ReactNode {
  if (!values.onCard) return null;
  return (
    <Notice tone="warning">
      {isFreeText(typeOf(values))
        ? 'Other clients see an answer once a matchmaker has ticked it on the profile.'
        : 'Other clients see every answer to this question, also those given so far.'}
    </Notice>
  );
}

export const QUESTION_FORM: FormDefinition<CustomField> = {
  sections: [
    {
      fields: [
        field('name', 'Name', (props) => <TextInput {...props} autoFocus />, {
          fixed: true,
          hint: 'Short, such as Diet. It cannot change.',
        }),
        field('type', 'Answer', (props, { values }) => (
          <ChoiceInput
            {...props}
            required
            choices={TYPE_CHOICES}
            value={typeOf(values)}
            onChange={(type) => props.onChange(type as QuestionType)}
          />
        )),
        field(
          'options',
          'Choices',
          (props, { values }) => offersChoices(typeOf(values)) && choiceLines(props),
          { bare: true },
        ),
        field('section', 'Section', (props) => <SectionInput {...props} />, {
          wide: true,
          hint: 'Questions of one section stand together, under its name',
        }),
      ],
    },
    {
      title: 'For clients',
      fields: [
        field('onJoinForm', 'On the join form', (props) => tick('Ask it on the join form', props), {
          bare: true,
        }),
        field(
          'required',
          'Required',
          (props, { values }) => values.onJoinForm && tick('Applicants must answer it', props),
          { bare: true },
        ),
        field('onCard', 'On the card', (props) => tick('Show the answer on the card', props), { bare: true }),
        field(
          'prompt',
          'Wording on the join form',
          (props, { values }) => <TextInput {...props} placeholder={values.name} />,
          { wide: true, hint: 'Such as: What do you like to eat?' },
        ),
      ],
    },
  ],
  rules: CUSTOM_FIELD_RULES,
  problems: questionProblems,
  creation: { title: 'Add a question', initial: () => ({ type: 'text' }) },
  Remarks,
};
