import MoreOutlined from '@ant-design/icons/MoreOutlined';
import QrcodeOutlined from '@ant-design/icons/QrcodeOutlined';
import { QRCodeSVG } from '@rc-component/qrcode';
import { Button, Dropdown } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { type Attendee, type AttendeeStatus, HOLDS_A_PLACE } from '@/domain/evenings/evening';
import { capitalise, fold } from '@/domain/text';
import { editOf } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { EVENINGS_API, PLACEMENTS, scorecardAddress } from '@/protocol/evenings';
import { useWrite } from '@/records/useWrite';
import { useMay, usePerson } from '@/store/hooks';
import { PersonChip } from '@/ui/people/PersonChip';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { Notice } from '@/ui/states/Notice';
import { Tag } from '@/ui/tags/Tag';
import styles from './Evenings.module.css';
import { GuestRemarks } from './GuestRemarks';
import type { Night } from './useNight';

interface Props {
  night: Night;
  guest: Attendee;
}

/** From each status: where it can go, and what the host calls that. The first is the row's button. */
const STEPS: Record<AttendeeStatus, [to: AttendeeStatus, label: string][]> = {
  invited: [
    ['booked', 'Give a place'],
    ['arrived', 'Check in'],
    ['cancelled', 'Is not coming'],
  ],
  waiting: [
    ['booked', 'Give a place'],
    ['arrived', 'Check in'],
    ['cancelled', 'Is not coming'],
  ],
  booked: [
    ['arrived', 'Check in'],
    ['cancelled', 'Cancel their place'],
    ['no-show', 'Did not come'],
  ],
  arrived: [
    ['left', 'Has left'],
    ['booked', 'Is not here yet'],
  ],
  left: [['arrived', 'Is back']],
  'no-show': [['arrived', 'Check in']],
  cancelled: [['booked', 'Give a place']],
};

function CardCode({ night, guest, onClose }: Props & { onClose: () => void }): ReactNode {
  const secret = night.secrets[guest.id];
  const address = scorecardAddress(location.origin, secret ?? '');
  return (
    <Dialog title={`Scorecard of number ${guest.number}`} onClose={onClose}>
      {secret ? (
        <>
          <QRCodeSVG
            className={styles.code}
            size={260}
            marginSize={3}
            value={address}
            title="Opens their scorecard"
          />
          <Copyable label="For this guest alone" text={address} />
        </>
      ) : (
        <Notice tone="warning">
          The code appears here as soon as the server answers. A paper card works too.
        </Notice>
      )}
    </Dialog>
  );
}

export function GuestRow({ night, guest, sought }: Props & { sought: string }): ReactNode {
  const { evening } = night;
  const { profile, status, number } = guest;
  const name = usePerson(profile)?.name ?? '';
  const mayEdit = useMay(EDITORS);
  const [write, { error }] = useWrite();
  const [showsCode, setShowsCode] = useState(false);
  if (!fold(name).includes(fold(sought.trim())) && String(number) !== sought.trim()) return null;

  function move(to: AttendeeStatus, label: string): void {
    const placement = evening.round === 0 && status !== 'arrived' && PLACEMENTS.find((one) => one === to);
    const intent = placement
      ? actionOf(EVENINGS_API.place, { id: evening.id, profile, status: placement })
      : to === 'arrived'
        ? night.checkIn(profile)
        : editOf('attendees', guest, { status: to });
    void write(intent, `${label}: ${name}`);
  }
  const steps = STEPS[status];
  const [first] = status === 'arrived' ? [] : steps;
  return (
    <li aria-label={name}>
      <b className={styles.number} data-here={status === 'arrived' || undefined}>
        {number || ''}
      </b>
      <span className={styles.guest}>
        <PersonChip id={profile} />
        <span className={styles.remarks}>
          {error && <Tag tone="danger">{error.message}</Tag>}
          <GuestRemarks night={night} guest={guest} name={name} />
        </span>
      </span>
      {status === 'arrived' && <Tag tone="good">Here</Tag>}
      {['left', 'no-show', 'cancelled'].includes(status) && <Tag>{capitalise(status)}</Tag>}
      {mayEdit && (
        <span className={styles.buttons}>
          {first && evening.status !== 'released' && (
            <Button onClick={() => move(...first)}>{first[1]}</Button>
          )}
          {HOLDS_A_PLACE.includes(status) && number > 0 && (
            <Button
              type="text"
              aria-label="Show their code"
              icon={<QrcodeOutlined />}
              onClick={() => setShowsCode(true)}
            />
          )}
          <Dropdown
            trigger={['click']}
            menu={{ items: steps.map(([to, label]) => ({ key: to, label, onClick: () => move(to, label) })) }}
          >
            <Button type="text" aria-label="More" icon={<MoreOutlined />} />
          </Dropdown>
        </span>
      )}
      {showsCode && <CardCode night={night} guest={guest} onClose={() => setShowsCode(false)} />}
    </li>
  );
}
