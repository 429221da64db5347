const FIELD_WORDS: Record<string, string> = {
  heightCm: 'height',
  profileA: 'first person',
  profileB: 'second person',
  ref: 'reference',
  neverIntroduce: 'never-introduce list',
  wantsChildren: 'wish for children',
  custom: 'custom fields',
  at: 'time',
  introducedAt: 'time of introduction',
  metAt: 'time of meeting',
  endedAt: 'time of ending',
  dateAt: 'date',
  datePlace: 'place',
  verdictA: 'feedback',
  verdictB: 'feedback',
  owesA: 'feedback',
  owesB: 'feedback',
  first: 'asked first',
  whyForCustomer: 'note for the customer',
  whyForCandidate: 'note for the candidate',
  secondDraft: 'second message',
  autoRemind: 'automatic reminders',
  rhythmDays: 'days between introductions',
  riskFrom: 'risk date',
  nextDue: 'due date',
  leadStage: 'stage as a lead',
  leadOn: 'day of the enquiry',
  decidedOn: 'day won or lost',
  lostReason: 'reason lost',
  lostNote: 'note on the loss',
  joinOpen: 'join form',
  joinNotice: 'privacy notice',
};

/** `hold.ended` and `birthDate` as separate words. */
export const spaced = (name: string): string => name.replace(/[._]|(?=[A-Z])/g, ' ').toLowerCase();

export const fieldWords = (field: string): string => FIELD_WORDS[field] ?? spaced(field);
