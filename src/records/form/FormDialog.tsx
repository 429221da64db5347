import { Modal } from 'antd';
import type { ReactNode } from 'react';
import { Loading } from '@/ui/states/States';
import { RecordForm } from './RecordForm';
import type { FormSubject } from './useRecordForm';

/** A phone has no height to spare above the dialog. */
const TOP = 'min(100px, 8vw)';

const EDGE_TO_EDGE = {
  container: { padding: 0 },
  // A long form scrolls inside the dialog, so that Save stays in sight.
  body: {
    display: 'flex',
    flexDirection: 'column',
    maxHeight: `max(320px, var(--window-height) - ${TOP} - 70px)`,
  } as const,
  header: { margin: 0, padding: 'var(--space-4) var(--gutter) 0' },
};

interface Props<Row> extends FormSubject<Row> {
  title: string;
  /** A form takes its first values once, so it waits while they are on their way. */
  isLoading?: boolean;
}

/** A short form over the page. Closing it keeps what was typed for the next time. */
export function FormDialog<Row>({ title, isLoading, ...subject }: Props<Row>): ReactNode {
  return (
    <Modal
      open
      title={title}
      footer={null}
      style={{ top: TOP }}
      styles={EDGE_TO_EDGE}
      onCancel={() => subject.onDone()}
    >
      {isLoading ? <Loading /> : <RecordForm {...subject} label={title} />}
    </Modal>
  );
}
