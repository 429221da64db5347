import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { answerTo, withAnswer } from '@/domain/customAnswers';
import { CHILDREN, SMOKING, WANTS_CHILDREN } from '@/domain/profile';
import type { AskedField, OwnAnswers } from '@/domain/requests';
import { LINKS_API } from '@/protocol/links';
import { useCall } from '@/store/endpoints';
import { type ControlProps, Field } from '@/ui/form/Field';
import { ChoiceInput, LongTextInput, TextInput } from '@/ui/form/inputs';
import { AnswerInput } from '@/ui/questions/AnswerInput';
import { Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';
import { forClient } from './forClient';
import { Fold, type PageProps, WITH_MATCHMAKER } from './Parts';

type Control = (props: ControlProps<string>) => ReactNode;

const oneOf =
  (choices: readonly string[]): Control =>
  (props) => <ChoiceInput {...props} choices={choices} placeholder="Choose" />;

const Words: Control = (props) => <TextInput {...props} placeholder="Separated by commas" />;

const FIELDS: Record<AskedField, [prompt: string, Control]> = {
  city: ['Which city do you live in?', TextInput],
  occupation: ['What is your work?', TextInput],
  education: ['What is your education?', TextInput],
  languages: ['Which languages do you speak?', Words],
  interests: ['What do you enjoy?', Words],
  smoking: ['Do you smoke?', oneOf(SMOKING)],
  children: ['Do you have children?', oneOf(CHILDREN)],
  wantsChildren: ['Would you like children?', oneOf(WANTS_CHILDREN)],
  bio: ['How would you describe yourself?', LongTextInput],
};

const wordsIn = (typed = ''): string[] => typed.split(/[,;]/);

const ANSWERED = 'Leave it empty to keep the answer that we have.';

export function AnswersForm({ secret, page: { fields, questions, waiting } }: PageProps): ReactNode {
  const [send, request] = useCall(LINKS_API.complete, { refreshes: LINKS_API.view });
  const [typed, setTyped] = useState<Partial<Record<AskedField, string>>>({});
  const [custom, setCustom] = useState<Record<string, string>>({});
  const [showsAll, setShowsAll] = useState(false);
  const open = [...fields, ...questions].filter(({ answered }) => !answered).length;
  const isShown = ({ answered }: { answered: boolean }): boolean => showsAll || open === 0 || !answered;

  async function submit(): Promise<void> {
    const lists = { languages: wordsIn(typed.languages), interests: wordsIn(typed.interests) };
    if ((await send({ ...({ ...typed, ...lists, custom } as OwnAnswers), secret })).error) return;
    setTyped({});
    setCustom({});
  }

  return (
    <Fold
      title="Tell us more about you"
      note={waiting.answers ? WITH_MATCHMAKER : open > 0 && `${open} unanswered`}
    >
      <Hint>Answer what you like. Your matchmaker reads it before it goes into your profile.</Hint>
      <RequestForm
        large
        action="Send my answers"
        done="Thank you. Your matchmaker will read them."
        request={forClient(request)}
        onSubmit={submit}
      >
        {fields.filter(isShown).map(({ name, answered }) => {
          const [prompt, Input] = FIELDS[name];
          return (
            <Field key={name} label={prompt} hint={answered && ANSWERED}>
              {(wiring) => (
                <Input
                  {...wiring}
                  value={typed[name] ?? ''}
                  onChange={(text) => setTyped({ ...typed, [name]: text })}
                />
              )}
            </Field>
          );
        })}
        {questions.filter(isShown).map((question) => (
          <Field
            key={question.name}
            label={question.prompt || question.name}
            hint={question.answered && ANSWERED}
          >
            {(wiring) => (
              <AnswerInput
                {...wiring}
                question={question}
                placeholder="Choose"
                value={answerTo(custom, question.name)}
                onChange={(text) => setCustom(withAnswer(custom, question.name, text))}
              />
            )}
          </Field>
        ))}
        {![...fields, ...questions].every(isShown) && (
          <Button type="link" onClick={() => setShowsAll(true)}>
            Change an earlier answer
          </Button>
        )}
      </RequestForm>
    </Fold>
  );
}
