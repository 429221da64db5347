import ArrowDownOutlined from '@ant-design/icons/ArrowDownOutlined';
import ArrowUpOutlined from '@ant-design/icons/ArrowUpOutlined';
import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import {
  CUSTOM_FIELD_RULES,
  type CustomField,
  inOrder,
  inSections,
  MOST_QUESTIONS,
  offersChoices,
  typeOf,
} from '@/domain/customField';
import { newId } from '@/domain/ids';
import { checkFields } from '@/domain/validation/rules';
import { actionOf } from '@/protocol/endpoint';
import { PROFILES_API } from '@/protocol/profiles';
import { FormButton } from '@/records/form/FormButton';
import { RemoveButton } from '@/records/people/RemoveButton';
import { useQuestions } from '@/records/people/useVocabulary';
import { useWrite } from '@/records/useWrite';
import { useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { Hint, Inline, Item, Items, Stack } from '@/ui/request/Layouts';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import { QUESTION_FORM, TYPE_WORDS } from './form';
import { withQuestionMoved, withSectionMoved } from './order';
import styles from './Questions.module.css';

const collection = 'customFields';

interface Place {
  index: number;
  count: number;
  onMove: (by: number) => void;
}

function Arrows({ name, index, count, onMove }: Place & { name: string }): ReactNode {
  return (
    <span>
      <Button
        type="text"
        aria-label={`Move ${name} up`}
        icon={<ArrowUpOutlined />}
        disabled={index === 0}
        onClick={() => onMove(-1)}
      />
      <Button
        type="text"
        aria-label={`Move ${name} down`}
        icon={<ArrowDownOutlined />}
        disabled={index === count - 1}
        onClick={() => onMove(1)}
      />
    </span>
  );
}

function QuestionRow({ question, ...place }: Place & { question: CustomField }): ReactNode {
  const { id: record, name, options, onJoinForm, required, onCard } = question;
  const [submit] = useWrite();
  const type = typeOf(question);
  const remove = (): void =>
    void submit(
      { kind: 'delete', collection, record },
      {
        label: `Remove the question ${name}`,
        done: 'Question removed. Its answers, musts and wishes stay.',
        undo: {
          kind: 'create',
          collection,
          record,
          values: checkFields(CUSTOM_FIELD_RULES, { ...question }).values,
        },
      },
    );
  const title = (
    <>
      <bdi>{name}</bdi>
      {onJoinForm && <Tag tone="info">{required ? 'Required on the join form' : 'On the join form'}</Tag>}
      {onCard && <Tag tone="accent">On the card</Tag>}
    </>
  );
  return (
    <Item title={title} note={TYPE_WORDS[type] + (offersChoices(type) ? `: ${options.join(' · ')}` : '')}>
      <Arrows name={name} {...place} />
      <FormButton
        title={`Edit ${name}`}
        type="text"
        collection={collection}
        form={QUESTION_FORM}
        row={question}
        name={name}
      >
        Edit
      </FormButton>
      <RemoveButton label={`Remove ${name}`} onClick={remove} />
    </Item>
  );
}

/** Answers that came by an import or the API, or whose question was removed. */
function AnswersWithoutQuestion({ defined }: { defined: readonly CustomField[] }): ReactNode {
  const [submit] = useWrite();
  const names = useQuestions()
    .map(({ name }) => name)
    .filter((name) => !defined.some((question) => question.name === name));
  const define = (name: string): void =>
    void submit(
      { kind: 'create', collection, record: newId(), values: { name } },
      { label: `Add the question ${name}`, done: 'Question added' },
    );
  return (
    names.length > 0 && (
      <Panel title="Answers without a question">
        <Stack>
          <Hint>Profiles hold these, as text. Make one a question to give it a type and a place.</Hint>
          <Inline>
            {names.map((name) => (
              <Button
                key={name}
                className={styles.name}
                icon={<PlusOutlined aria-hidden />}
                onClick={() => define(name)}
              >
                {name}
              </Button>
            ))}
          </Inline>
        </Stack>
      </Panel>
    )
  );
}

function Sections({ questions }: { questions: readonly CustomField[] }): ReactNode {
  const [submit] = useWrite();
  const sections = inSections(inOrder(questions));
  const arrange = (order: CustomField[]): void =>
    void submit(actionOf(PROFILES_API.orderQuestions, { questions: order.map(({ id }) => id) }), {
      label: 'Change the order of the questions',
      done: 'Moved',
    });
  return sections.map((section, index) => {
    const title = section.name || (sections.length > 1 ? 'Without a section' : 'Your questions');
    const arrows = sections.length > 1 && (
      <Arrows
        name={title}
        index={index}
        count={sections.length}
        onMove={(by) => arrange(withSectionMoved(sections, index, by))}
      />
    );
    return (
      <Panel key={section.name} title={title} aside={arrows}>
        <Items>
          {section.questions.map((question, place) => (
            <QuestionRow
              key={question.id}
              question={question}
              index={place}
              count={section.questions.length}
              onMove={(by) => arrange(withQuestionMoved(sections, section.name, place, by))}
            />
          ))}
        </Items>
      </Panel>
    );
  });
}

export default function QuestionsPage(): ReactNode {
  const { rows, failure } = useRows({ collection, sort: ['created'], perPage: MOST_QUESTIONS });
  const add = (
    <FormButton
      title="Add a question"
      type="primary"
      icon={<PlusOutlined aria-hidden />}
      collection={collection}
      form={QUESTION_FORM}
    />
  );
  return (
    <App component={false}>
      <Page
        title="Questions"
        description="What your agency asks. Each is on every profile, and can be a must or a wish."
        actions={add}
      >
        <div className={styles.sections}>
          {!rows && <Awaited what="The questions" failure={failure} />}
          {rows?.length === 0 && (
            <Panel>
              <Empty title="No questions of your own yet">
                Add what you ask in an interview, such as diet, pets or whether someone would move.
              </Empty>
            </Panel>
          )}
          {rows && <Sections questions={rows} />}
          {rows && <AnswersWithoutQuestion defined={rows} />}
        </div>
      </Page>
    </App>
  );
}
