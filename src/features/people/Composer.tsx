import CheckSquareOutlined from '@ant-design/icons/CheckSquareOutlined';
import FileTextOutlined from '@ant-design/icons/FileTextOutlined';
import PhoneOutlined from '@ant-design/icons/PhoneOutlined';
import { Button, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { newId } from '@/domain/ids';
import { LONGEST_NOTE } from '@/domain/note';
import { nameOf, type Profile } from '@/domain/profile';
import { LONGEST_TASK } from '@/domain/task';
import { useAddNote } from '@/records/people/useAddNote';
import { useWrite } from '@/records/useWrite';
import { useMay, useToday } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { formatNumber } from '@/ui/numbers';
import { Notice } from '@/ui/states/Notice';
import styles from './People.module.css';

/** One box for a call, a note or a task: the button that saves it says which. */
export function Composer({ profile }: { profile: Profile }): ReactNode {
  const [text = '', setText] = useDraft<string>(`notes/new/${profile.id}`);
  const [saving, setSaving] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [addNote, [submit], due] = [useAddNote(profile.id), useWrite(), useToday()];
  if (!useMay(EDITORS)) return null;

  const addTask = (): Promise<boolean> =>
    submit(
      {
        kind: 'create',
        collection: 'tasks',
        record: newId(),
        values: { profile: profile.id, title: text, due },
      },
      { label: `Add a task for ${nameOf(profile)}`, done: 'Task added, due today' },
    );

  async function save(kind: 'call' | 'note' | 'task'): Promise<void> {
    const longest = kind === 'task' ? LONGEST_TASK : LONGEST_NOTE;
    if (text.length > longest) return setProblem(`A ${kind} holds ${formatNumber(longest)} characters.`);
    setSaving(true);
    if (await (kind === 'task' ? addTask() : addNote(kind === 'call' ? kind : '', text))) setText(undefined);
    setSaving(false);
  }

  const needsText = saving || !text.trim();
  return (
    <div className={styles.composer}>
      <Input.TextArea
        aria-label="A call, a note or a task"
        placeholder="What was said, or what is to be done?"
        variant="borderless"
        dir="auto"
        autoSize={{ minRows: 2, maxRows: 8 }}
        readOnly={saving}
        value={text}
        onChange={({ target }) => {
          setProblem(undefined);
          setText(target.value || undefined);
        }}
      />
      {problem && <Notice tone="danger">{problem}</Notice>}
      <footer>
        <Button icon={<PhoneOutlined aria-hidden />} disabled={saving} onClick={() => void save('call')}>
          Log call
        </Button>
        <Button
          icon={<FileTextOutlined aria-hidden />}
          disabled={needsText}
          onClick={() => void save('note')}
        >
          Save note
        </Button>
        <Button
          icon={<CheckSquareOutlined aria-hidden />}
          disabled={needsText}
          onClick={() => void save('task')}
        >
          Add task
        </Button>
      </footer>
    </div>
  );
}
