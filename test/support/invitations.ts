import ICAL from 'ical.js';

/** The calendar entry in a mail, as a calendar program reads it. */
export function entryIn({ attachments }: { attachments: { contentType: string; content: Buffer }[] }) {
  const file = attachments.find(({ contentType }) => contentType === 'text/calendar')!;
  const calendar = new ICAL.Component(ICAL.parse(file.content.toString()));
  const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent')!);
  return {
    method: calendar.getFirstPropertyValue('method'),
    uid: event.uid,
    sequence: event.sequence,
    title: event.summary,
    place: event.location,
    startsAt: event.startDate.toJSDate().toISOString(),
    attendees: event.attendees.map((one) => one.getFirstValue()),
  };
}
