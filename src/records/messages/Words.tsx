import { Button, Input } from 'antd';
import type { TextAreaRef } from 'antd/es/input/TextArea';
import { type ReactNode, useRef } from 'react';
import { fill, LONGEST, type Template, templateProblems } from '@/domain/messages/template';
import { Field } from '@/ui/form/Field';
import { Inline } from '@/ui/request/Layouts';
import styles from './Messages.module.css';

const STAND_INS = {
  amount: '[the amount]',
  howToPay: '[the payment link]',
  link: '[their private link]',
  unsubscribe: '[the link to unsubscribe]',
};

export function Words({ subject, text }: Template): ReactNode {
  return (
    <p className={styles.words} dir="auto">
      <strong>{subject}</strong>
      {fill(text, STAND_INS)}
    </p>
  );
}

interface Props {
  value: Template;
  onChange: (value: Template) => void;
  /** The merge fields on offer. Without them, only the server checks what was typed. */
  fields?: readonly string[];
}

export function WordsEditor({ value: { subject, text }, onChange, fields }: Props): ReactNode {
  const area = useRef<TextAreaRef>(null);
  const problems = fields ? templateProblems({ subject, text }, fields) : {};
  function insert(field: string): void {
    const box = area.current?.resizableTextArea?.textArea;
    if (!box) return;
    box.setRangeText(`{${field}}`, box.selectionStart, box.selectionEnd, 'end');
    box.focus();
    onChange({ subject, text: box.value });
  }
  return (
    <div>
      <Field label="Subject" problem={problems.subject}>
        {(wiring) => (
          <Input
            {...wiring}
            dir="auto"
            maxLength={LONGEST.subject}
            value={subject}
            onChange={({ target }) => onChange({ subject: target.value, text })}
          />
        )}
      </Field>
      <Field label="Text" problem={problems.text}>
        {(wiring) => (
          <Input.TextArea
            {...wiring}
            ref={area}
            dir="auto"
            autoSize={{ minRows: 6, maxRows: 18 }}
            value={text}
            onChange={({ target }) => onChange({ subject, text: target.value })}
          />
        )}
      </Field>
      {fields && (
        <Inline>
          {fields.map((field) => (
            <Button key={field} size="small" aria-label={`Insert ${field}`} onClick={() => insert(field)}>
              {`{${field}}`}
            </Button>
          ))}
        </Inline>
      )}
    </div>
  );
}
