import ICAL from 'ical.js';
import { invitationFile } from '@/sender/invitation';

const place = `Café; "Zur Post", ${'ö'.repeat(90)}`;
const invitation = {
  uid: 'date@matchdeck',
  sequence: 7,
  place,
  startsAt: '2027-03-09 18:30:00.000Z',
  minutes: 120,
};
const organiser = { name: 'Lark: "the" agency', address: 'desk@agency.example' };

test.each(['REQUEST', 'CANCEL'] as const)(
  'a %s has one attendee, short lines, and text that stays text',
  (method) => {
    const title = 'Date with Ben\r\nATTENDEE:mailto:eve@elsewhere.example';
    const file = invitationFile({ ...invitation, method, title }, organiser, 'anna@private.example');
    const calendar = new ICAL.Component(ICAL.parse(file));
    const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent')!);
    expect(calendar.getFirstPropertyValue('method')).toBe(method);
    expect([event.uid, event.sequence, event.location]).toEqual(['date@matchdeck', 7, place]);
    expect(event.endDate.toJSDate().toISOString()).toBe('2027-03-09T20:30:00.000Z');
    expect(event.organizer).toBe('mailto:desk@agency.example');
    expect(event.attendees.map((one) => one.getFirstValue())).toEqual(['mailto:anna@private.example']);
    expect(Math.max(...file.split('\r\n').map((line) => Buffer.byteLength(line)))).toBe(75);
  },
);
