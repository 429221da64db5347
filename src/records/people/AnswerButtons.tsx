import { Button, Dropdown, Space } from 'antd';
import { type ReactNode, useState } from 'react';
import { PASS_REASONS } from '@/domain/card';
import { newId } from '@/domain/ids';
import { is } from '@/domain/query';
import { type Decision, DECISIONS, type Swipe } from '@/domain/swipe';
import { capitalise } from '@/domain/text';
import { editOf, type Intent } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { usePerson, useRows } from '@/store/hooks';

const collection = 'swipes';
const VERBS = { like: 'likes', pass: 'passes on' };

type Pair = Pick<Swipe, 'swiper' | 'target'>;

/** The write that records an answer, and the one that puts back what was there before. */
function answering(pair: Pair, decision: Decision, earlier: Swipe | undefined): [Intent, undo: Intent] {
  const values = { decision, source: 'desk' };
  if (!earlier) {
    const record = newId();
    return [
      { kind: 'create', collection, record, values: { ...pair, ...values } },
      { kind: 'delete', collection, record },
    ];
  }
  const { id: record, source, at, reason } = earlier;
  const before = { decision: earlier.decision };
  return [
    { kind: 'update', collection, record, values: { ...values, reason: '' }, expected: before },
    { kind: 'update', collection, record, values: { ...before, source, at, reason }, expected: { decision } },
  ];
}

/** Reports count the reasons for a no, so one more tap records it. */
function WhyNot({ swipe }: { swipe: Swipe }): ReactNode {
  const [submit] = useWrite();
  const items = PASS_REASONS.map((reason) => ({
    key: reason,
    label: reason,
    onClick: () =>
      void submit(editOf(collection, swipe, { reason }), { label: 'Say why not', done: 'Reason saved' }),
  }));
  return (
    <Dropdown trigger={['click']} menu={{ items, selectedKeys: [swipe.reason] }}>
      <Button title={swipe.reason}>{swipe.reason ? 'Reason' : 'Why?'}</Button>
    </Dropdown>
  );
}

/** Shows one person's answer about another, and records or changes it in one tap. */
export function AnswerButtons({ swiper, target, onAnswer }: Pair & { onAnswer?: () => void }): ReactNode {
  const { rows, failure } = useRows({ collection, where: [is('swiper', swiper), is('target', target)] });
  const [from, about] = [usePerson(swiper)?.name, usePerson(target)?.name];
  const [sending, setSending] = useState(false);
  const [submit] = useWrite();
  const earlier = rows?.[0];

  async function answer(decision: Decision): Promise<void> {
    if (sending || decision === earlier?.decision) return;
    const [intent, undo] = answering({ swiper, target }, decision, earlier);
    const done = `${from ?? 'Someone'} ${VERBS[decision]} ${about ?? 'someone'}`;
    onAnswer?.();
    setSending(true);
    await submit(intent, { label: done, done, undo });
    setSending(false);
  }
  return (
    <Space.Compact
      role="group"
      aria-label={`Answer of ${from ?? 'this person'} about ${about ?? 'the other'}`}
    >
      {DECISIONS.map((decision) => (
        <Button
          key={decision}
          type={earlier?.decision === decision ? 'primary' : 'default'}
          aria-pressed={earlier?.decision === decision}
          disabled={!rows && !failure}
          onClick={() => void answer(decision)}
        >
          {capitalise(decision)}
        </Button>
      ))}
      {earlier?.decision === 'pass' && <WhyNot swipe={earlier} />}
    </Space.Compact>
  );
}
