import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { OpenForm } from '@/domain/applications';
import { type Failure, isFailure } from '@/domain/failure';
import { APPLICATIONS_API } from '@/protocol/applications';
import { GuestPage } from '@/records/guests/GuestPage';
import { useCall, useReply } from '@/store/endpoints';
import { Loaded } from '@/ui/request/Loaded';
import { RequestForm } from '@/ui/request/RequestForm';
import { CalendarContext, useCalendar } from '@/ui/time/calendar';
import { UnitsContext } from '@/ui/units';
import styles from './Join.module.css';
import { emptyDraft, requestOf } from './joinDraft';
import { JoinFields } from './JoinFields';
import { forget, useKept } from './useKept';

/** Apart, so that photos are not written again at each key, and cannot crowd out the text. */
const KEPT = { draft: 'join', photos: 'join-photos' };

/** Each field shows its own problem. The server's summary is worded for staff, and its dates for programs. */
const inGuestWords = (failure: Failure, { dateFormat }: OpenForm): Failure => ({
  ...failure,
  message: 'This was not sent.',
  response: JSON.parse(
    JSON.stringify(failure.response).replaceAll('YYYY-MM-DD', dateFormat),
  ) as Failure['response'],
});

function Form({ form }: { form: OpenForm }): ReactNode {
  const [join, request] = useCall(APPLICATIONS_API.join);
  const [draft, setDraft] = useKept(KEPT.draft, emptyDraft);
  const [photos, setPhotos] = useKept<string[]>(KEPT.photos, () => []);
  const thanks = useRef<HTMLParagraphElement>(null);
  const { isSuccess, error } = request;
  useEffect(() => {
    if (!isSuccess) return;
    Object.values(KEPT).forEach(forget);
    thanks.current?.focus();
  }, [isSuccess]);

  if (isSuccess) {
    return (
      <GuestPage title="Thank you">
        <p ref={thanks} tabIndex={-1} className={styles.words}>
          Your application has reached us. A matchmaker will read it, and get in touch.
        </p>
      </GuestPage>
    );
  }

  const isMistyped = isFailure(error) && error.status === 400;
  return (
    <GuestPage title="Tell us about yourself">
      <p className={styles.words}>
        We would be glad to get to know you. What you write here is read by our matchmakers, and nobody else
        sees anything of it without your consent.
      </p>
      <p className={styles.words}>
        Take your time, and leave out whatever you would rather tell us in person.
      </p>
      <RequestForm
        large
        action="Send my application"
        request={isMistyped ? { ...request, error: inGuestWords(error, form) } : request}
        onSubmit={() => join(requestOf(draft, photos, form))}
      >
        <JoinFields
          form={form}
          draft={draft}
          change={(values) => setDraft({ ...draft, ...values })}
          photos={{ value: photos, onChange: setPhotos }}
        />
      </RequestForm>
    </GuestPage>
  );
}

/** A guest's store knows nothing of the agency, so its formats come with the form. */
function InAgencyFormats({ form }: { form: OpenForm }): ReactNode {
  const usual = useCalendar();
  const calendar = useMemo(() => ({ ...usual, dateFormat: form.dateFormat }), [usual, form.dateFormat]);
  return (
    <CalendarContext value={calendar}>
      <UnitsContext value={form.units}>
        <Form form={form} />
      </UnitsContext>
    </CalendarContext>
  );
}

export default function JoinPage(): ReactNode {
  return (
    <Loaded query={useReply(APPLICATIONS_API.form, undefined)}>
      {(form) =>
        form.open ? (
          <InAgencyFormats form={form} />
        ) : (
          <GuestPage title="We are not taking applications here">
            <p className={styles.words}>Please get in touch with the agency directly.</p>
          </GuestPage>
        )
      }
    </Loaded>
  );
}
