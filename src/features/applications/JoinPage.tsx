import CheckOutlined from '@ant-design/icons/CheckOutlined';
import { Checkbox, Input, Radio } from 'antd';
import { type ReactNode, useState } from 'react';
import { ASKED_PURPOSES, CONSENT_WORDS, type JoinRequest, LONGEST_INTRODUCTION } from '@/domain/applications';
import { isFailure } from '@/domain/failure';
import { newId } from '@/domain/ids';
import { type Gender, GENDERS } from '@/domain/profile';
import { APPLICATIONS_API } from '@/protocol/applications';
import { GuestPage } from '@/records/guests/GuestPage';
import { useCall, useReply } from '@/store/endpoints';
import { TextField } from '@/ui/request/Fields';
import { Hint } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { RequestForm } from '@/ui/request/RequestForm';
import { Empty } from '@/ui/states/States';
import styles from './Join.module.css';

const GENDER_WORDS: Record<Gender, [one: string, many: string]> = {
  woman: ['A woman', 'Women'],
  man: ['A man', 'Men'],
  nonbinary: ['Nonbinary', 'Nonbinary people'],
};

const optionsOf = (form: 0 | 1): { value: Gender; label: string }[] =>
  GENDERS.map((value) => ({ value, label: GENDER_WORDS[value][form] }));

function Form({ notice }: { notice: string }): ReactNode {
  const [join, request] = useCall(APPLICATIONS_API.join);
  const [id] = useState(newId);
  const [seeking, setSeeking] = useState<Gender[]>([]);
  if (request.isSuccess) {
    return (
      <Empty title="Thank you" icon={<CheckOutlined />} tone="good">
        A matchmaker will read what you wrote, and get in touch.
      </Empty>
    );
  }

  function send(typed: Record<string, string>): void {
    const ticks = Object.fromEntries(ASKED_PURPOSES.map((purpose) => [purpose, purpose in typed]));
    void join({ ...typed, ...ticks, id, seeking } as JoinRequest);
  }

  // Each field shows its own problem, and the server's summary is worded for staff.
  const isMistyped = isFailure(request.error) && request.error.status === 400;
  return (
    <RequestForm
      large
      action="Send my application"
      request={
        isMistyped ? { ...request, error: { ...request.error, message: 'This was not sent.' } } : request
      }
      onSubmit={send}
    >
      <TextField size="large" name="name" label="Full name" autoComplete="name" required maxLength={200} />
      <TextField
        size="large"
        name="cardName"
        label="First name"
        hint="People we introduce you to see only this part of your name."
        autoComplete="given-name"
        maxLength={100}
      />
      <TextField
        size="large"
        name="birthDate"
        label="Date of birth"
        type="date"
        autoComplete="bday"
        required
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
      <TextField
        size="large"
        name="city"
        label="City (optional)"
        autoComplete="address-level2"
        maxLength={120}
      />
      <TextField size="large" name="occupation" label="Occupation (optional)" maxLength={200} />
      <fieldset className={styles.group}>
        <legend>I am</legend>
        <Radio.Group name="gender" options={optionsOf(0)} />
      </fieldset>
      <fieldset className={styles.group}>
        <legend>I would like to meet</legend>
        <Checkbox.Group options={optionsOf(1)} value={seeking} onChange={setSeeking} />
      </fieldset>
      <label className={styles.about}>
        About you (optional)
        <Input.TextArea size="large" name="bio" rows={4} maxLength={LONGEST_INTRODUCTION} />
      </label>
      <fieldset className={styles.group}>
        <legend>Your consent</legend>
        {notice && <p className={styles.notice}>{notice}</p>}
        {ASKED_PURPOSES.map((purpose) => (
          <Checkbox key={purpose} name={purpose} value="on" required={purpose === 'matchmaking'}>
            {CONSENT_WORDS[purpose]}
          </Checkbox>
        ))}
        <Hint>Only the first is needed to apply. You can withdraw either at any time by telling us.</Hint>
      </fieldset>
    </RequestForm>
  );
}

export default function JoinPage(): ReactNode {
  return (
    <Loaded query={useReply(APPLICATIONS_API.form, undefined)}>
      {(form) =>
        form.open ? (
          <GuestPage title="Tell us about yourself">
            <Form notice={form.notice} />
          </GuestPage>
        ) : (
          <GuestPage title="Applications">
            <Empty title="We are not taking applications here">
              Please get in touch with the agency directly.
            </Empty>
          </GuestPage>
        )
      }
    </Loaded>
  );
}
