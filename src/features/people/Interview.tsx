import ArrowLeftOutlined from '@ant-design/icons/ArrowLeftOutlined';
import { Input } from 'antd';
import { type ReactNode, useId } from 'react';
import { LONGEST_NOTE } from '@/domain/note';
import { nameOf, type Profile } from '@/domain/profile';
import type { FormDefinition } from '@/records/definition';
import { RecordForm } from '@/records/form/RecordForm';
import { useAddNote } from '@/records/people/useAddNote';
import { useDraft } from '@/store/useDraft';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { personLink } from '@/ui/navigation/links';
import { replacerOfHere } from '@/ui/navigation/navigate';
import { formatNumber } from '@/ui/numbers';
import { Notice } from '@/ui/states/Notice';
import styles from './Interview.module.css';

/** The client can see the screen. These name other members, or are the agency's own view of the client. */
const OUT_OF_SIGHT: readonly string[] = ['neverIntroduce', 'status', 'tags', 'ref'];

const forInterview = (form: FormDefinition<Profile>): FormDefinition<Profile> => ({
  ...form,
  sections: form.sections.map((section) => ({
    ...section,
    fields: section.fields.filter(({ name }) => !OUT_OF_SIGHT.includes(name)),
  })),
  // It names lookalikes.
  Remarks: undefined,
});

/** Earlier notes are not shown either, since they may speak of anyone. */
export function Interview({ profile, form }: { profile: Profile; form: FormDefinition<Profile> }): ReactNode {
  const [text = '', setText] = useDraft<string>(`notes/interview/${profile.id}`);
  const [addNote, notesId, replaceHere] = [useAddNote(profile.id), useId(), replacerOfHere()];
  const isTooLong = text.length > LONGEST_NOTE;

  async function finish(): Promise<void> {
    if (isTooLong || (text.trim() && !(await addNote('interview', text)))) return;
    setText(undefined);
    replaceHere(personLink(profile.id));
  }

  return (
    <div className={styles.interview}>
      <header>
        <LinkButton
          href={personLink(profile.id)}
          aria-label="Leave, and go on later"
          icon={<ArrowLeftOutlined />}
        />
        <h1>
          Interview with <bdi>{nameOf(profile)}</bdi>
        </h1>
      </header>
      <RecordForm
        collection="profiles"
        form={forInterview(form)}
        row={profile}
        part="interview"
        name={nameOf(profile)}
        onDone={() => void finish()}
      />
      <div className={styles.notes}>
        <label htmlFor={notesId}>Notes</label>
        <Input.TextArea
          id={notesId}
          dir="auto"
          rows={3}
          value={text}
          onChange={({ target }) => setText(target.value || undefined)}
        />
        {isTooLong && <Notice tone="danger">A note holds {formatNumber(LONGEST_NOTE)} characters.</Notice>}
        <small>They go on the timeline when you close the form.</small>
      </div>
    </div>
  );
}
