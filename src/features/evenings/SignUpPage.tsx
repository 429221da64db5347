import CheckOutlined from '@ant-design/icons/CheckOutlined';
import { Checkbox, Radio } from 'antd';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { CONSENT_WORDS } from '@/domain/applications';
import { agesInWords, YES_MEANS } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { type Gender, GENDERS } from '@/domain/profile';
import { isCalendarDate, toEpochMs } from '@/domain/time';
import { EVENINGS_API, type SignUp } from '@/protocol/evenings';
import { GuestPage } from '@/records/guests/GuestPage';
import { SOUGHT_CHOICES } from '@/records/people/wording';
import { useCall, useReply } from '@/store/endpoints';
import { TextField } from '@/ui/request/Fields';
import { Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';
import { Empty, Loading } from '@/ui/states/States';
import { formatDate, formatInZone } from '@/ui/time/formats';
import styles from './Scorecard.module.css';

const I_AM: Record<Gender, string> = { woman: 'A woman', man: 'A man', nonbinary: 'Nonbinary' };

function Form({ evening, notice }: { evening: Id; notice: string }): ReactNode {
  const [signUp, request] = useCall(EVENINGS_API.signUp);
  const [seeking, setSeeking] = useState<Gender[]>([]);
  const [birthDate, setBirthDate] = useState('');
  if (request.data)
    return (
      <Empty
        title={request.data.isFull ? 'You are on the waiting list' : 'Thank you'}
        icon={<CheckOutlined />}
        tone="good"
      >
        {request.data.isFull
          ? 'The evening is full at present. If you had no place already, we will write as soon as one comes free.'
          : 'We have your sign-up, and will confirm your place.'}
      </Empty>
    );
  const send = (typed: Record<string, string>): void =>
    void signUp({ ...typed, evening, seeking, consent: 'consent' in typed } as SignUp);
  return (
    <RequestForm large action="Sign me up" request={request} onSubmit={send}>
      <TextField size="large" name="name" label="Full name" autoComplete="name" required maxLength={200} />
      <TextField
        size="large"
        name="cardName"
        label="First name"
        hint="Other guests see only this."
        autoComplete="given-name"
        required
        maxLength={100}
      />
      <TextField
        size="large"
        name="birthDate"
        label="Date of birth"
        type="date"
        autoComplete="bday"
        required
        hint={isCalendarDate(birthDate) && formatDate(birthDate, 'D MMMM YYYY')}
        onChange={({ target }) => setBirthDate(target.value)}
      />
      <TextField size="large" name="email" label="Email" type="email" autoComplete="email" required />
      <TextField
        size="large"
        name="phone"
        label="Phone (optional)"
        type="tel"
        autoComplete="tel"
        maxLength={40}
      />
      <fieldset className={styles.group}>
        <legend>I am</legend>
        <Radio.Group name="gender" options={GENDERS.map((value) => ({ value, label: I_AM[value] }))} />
      </fieldset>
      <fieldset className={styles.group}>
        <legend>I would like to meet</legend>
        <Checkbox.Group options={SOUGHT_CHOICES} value={seeking} onChange={setSeeking} />
      </fieldset>
      <fieldset className={styles.group}>
        <legend>Your consent</legend>
        {notice && <p>{notice}</p>}
        <Checkbox name="consent" value="on" required>
          {CONSENT_WORDS.matchmaking}
        </Checkbox>
        <Hint>{YES_MEANS}</Hint>
      </fieldset>
    </RequestForm>
  );
}

export default function SignUpPage(): ReactNode {
  const evening = useSearchParams()[0].get('evening') ?? '';
  const { data: form, error } = useReply(EVENINGS_API.signUpForm, { evening }, { skip: !evening });
  return (
    <GuestPage title={form?.name ?? 'An evening with us'}>
      {form && (
        <p className={styles.lead}>
          {formatInZone(toEpochMs(form.startsAt), form.timeZone, 'dddd D MMMM YYYY [at] HH:mm')}
          {form.place && (
            <>
              <br />
              <bdi>{form.place}</bdi>
            </>
          )}
          {agesInWords(form) && (
            <>
              <br />
              For people who are {agesInWords(form)}.
            </>
          )}
        </p>
      )}
      {form?.isOpen && <Form evening={evening} notice={form.notice} />}
      {form?.isOpen === false && (
        <Empty title="Signing up has closed">Please get in touch with us directly.</Empty>
      )}
      {(error ?? !evening) ? (
        <Empty title="This evening could not be found">
          {error?.message ?? 'Open the whole address that you were sent.'}
        </Empty>
      ) : (
        !form && <Loading rows={4} />
      )}
    </GuestPage>
  );
}
