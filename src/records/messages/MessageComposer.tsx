import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { MessageDraft, MessagePreview, Occasion } from '@/domain/messages/message';
import { textToRead } from '@/domain/messages/template';
import { MESSAGES_API } from '@/protocol/sending';
import { useReply } from '@/store/endpoints';
import { usePerson } from '@/store/hooks';
import { Hint } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { Loading } from '@/ui/states/States';
import { ByHand } from './ByHand';
import styles from './Messages.module.css';
import { Words, WordsEditor } from './Words';

interface Props {
  occasion: Occasion;
  /** Start with `{}`, and send it with the step that causes the message. */
  draft: MessageDraft;
  onChange: (draft: MessageDraft) => void;
  /** Where the message is the whole step, it cannot be left out. */
  required?: boolean;
  /** It does not leave with the step, so it must not be passed on by hand yet. */
  later?: boolean;
}

function Body({ occasion, draft, onChange, later, preview }: Props & { preview: MessagePreview }): ReactNode {
  if (preview.barred) return <Notice tone="warning">Nothing is sent. {preview.barred}</Notice>;
  const { subject = preview.subject, text = preview.text } = draft;
  const whole = textToRead(text, preview.unstored);
  const words =
    draft.text === undefined ? (
      <Words subject={subject} text={whole} />
    ) : (
      <WordsEditor value={{ subject, text }} onChange={(edited) => onChange({ ...draft, ...edited })} />
    );
  if (!preview.noMail) return words;
  if (later) {
    return (
      <>
        {words}
        <Notice tone="info">{preview.noMail} When it is due, Home offers it to pass on yourself.</Notice>
      </>
    );
  }
  return (
    <ByHand
      key={occasion.profile}
      profile={occasion.profile}
      text={whole}
      phone={preview.phone}
      linkDays={occasion.details?.linkDays as number | undefined}
      onTaken={() => onChange({ ...draft, delivery: 'hand' })}
    >
      {words}
      <Notice tone="info">{preview.noMail} You can pass the message on yourself.</Notice>
    </ByHand>
  );
}

/** Previews the message that a step will send. It can be edited, left out or, without mail, passed on by hand. */
export function MessageComposer(props: Props): ReactNode {
  const { occasion, draft, onChange, required } = props;
  const { data: preview, error } = useReply(MESSAGES_API.preview, occasion);
  const name = usePerson(occasion.profile)?.name ?? 'them';
  const { delivery, ...words } = draft;
  const isEdited = draft.text !== undefined;
  const isLeftOut = delivery === 'none';
  return (
    <section className={styles.composer} aria-label={`Message to ${name}`}>
      <header>
        <span>
          To <bdi>{name}</bdi>
        </span>
        {preview && !preview.barred && !delivery && (
          <Button
            type="text"
            onClick={() => onChange(isEdited ? {} : { subject: preview.subject, text: preview.text })}
          >
            {isEdited ? 'Use the template' : 'Edit'}
          </Button>
        )}
        {!required && (
          <Button type="text" onClick={() => onChange(isLeftOut ? words : { ...words, delivery: 'none' })}>
            {isLeftOut ? 'Put it back' : 'Leave out'}
          </Button>
        )}
        {preview && !preview.noMail && <small>{preview.email}</small>}
      </header>
      {isLeftOut && <Hint>They get no message.</Hint>}
      {!isLeftOut && error && <Notice tone="warning">There is no preview. {error.message}</Notice>}
      {!isLeftOut && !error && (preview ? <Body {...props} preview={preview} /> : <Loading rows={3} />)}
    </section>
  );
}
