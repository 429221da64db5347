import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Swipe } from '@/domain/swipe';
import type { ViewProps } from '@/records/definition';
import { useMay } from '@/store/hooks';
import { Field } from '@/ui/form/Field';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { AnswerButtons } from '@/records/people/AnswerButtons';

/** Stays open after an answer, since one call often brings several. */
export function RecordAnswer({ address: { filters } }: ViewProps<'swipes'>): ReactNode {
  const [pair, setPair] = useState<Pick<Swipe, 'swiper' | 'target'>>();
  if (!useMay(EDITORS)) return null;
  const begin = (): void =>
    setPair({ swiper: filters.swiper ?? filters.person ?? '', target: filters.target ?? '' });
  const isSelf = Boolean(pair?.swiper) && pair?.swiper === pair?.target;
  return (
    <>
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={begin}>
        Record an answer
      </Button>
      {pair && (
        <Modal
          open
          title="Record an answer"
          onCancel={() => setPair(undefined)}
          footer={pair.swiper && pair.target && !isSelf ? <AnswerButtons {...pair} /> : null}
        >
          <Field label="Who answered">
            {(wiring) => (
              <PersonPicker
                {...wiring}
                value={pair.swiper}
                onChange={(swiper) => setPair({ ...pair, swiper })}
              />
            )}
          </Field>
          <Field label="About whom" problem={isSelf ? 'Nobody can swipe on themself.' : undefined}>
            {(wiring) => (
              <PersonPicker
                {...wiring}
                value={pair.target}
                onChange={(target) => setPair({ ...pair, target })}
              />
            )}
          </Field>
        </Modal>
      )}
    </>
  );
}
