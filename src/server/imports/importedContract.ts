// What a row does to one customer's contract. A ledger that has lines is added to only for a new term.
import { type Customer, isRunning } from '@/domain/customer';
import { standingOf } from '@/domain/desk/standing';
import { daysOf, type Hold, LONGEST_HOLD_DAYS } from '@/domain/hold';
import { type Id, ID_ALPHABET } from '@/domain/ids';
import { CONTRACT_RULES, type ImportedContract } from '@/domain/imports/requests';
import { ENTRY_KINDS, type LedgerEntry } from '@/domain/ledger';
import { addDays, type CalendarDate, daysBetween } from '@/domain/time';
import { emptyValues } from '@/domain/validation/rules';
import { pb } from '@/server/pocketbase';
import { importedLead, whyNotReopened } from './importedLead';

export const BLANK_LINE = {
  id: '',
  customer: '',
  profile: '',
  kind: '',
  count: 0,
  date: '',
  reason: 'Imported balance',
  partner: '',
  enteredBy: '',
};
export const BLANK_HOLD = {
  id: '',
  customer: '',
  profile: '',
  startsOn: '',
  endsOn: '',
  reason: 'Imported',
  status: 'running',
};

export const blankCustomer = (): Customer =>
  ({
    ...emptyValues(CONTRACT_RULES),
    id: '',
    profile: '',
    package: '',
    granted: 0,
    used: 0,
    returned: 0,
    owed: 0,
    nextDue: '',
    riskFrom: '',
  }) as Customer;

export const serverId = (): Id => pb.$security.randomStringWithAlphabet(15, ID_ALPHABET);

export interface Account {
  customer: Customer;
  ledger: LedgerEntry[];
  holds: Hold[];
}

/** Without a date for the last introduction, the start of the term keeps the customer on the due list. */
function openingLines(customer: Customer, sent: ImportedContract, today: CalendarDate): LedgerEntry[] {
  const past = (date: CalendarDate): CalendarDate => (date && date < today ? date : today);
  const lastUse = past(sent.lastIntroduction || customer.termStart);
  const start = past(customer.termStart) < lastUse ? past(customer.termStart) : lastUse;
  return ENTRY_KINDS.filter((kind) => sent[kind]).map((kind) => ({
    ...(BLANK_LINE as LedgerEntry),
    ...{ id: serverId(), customer: customer.id, profile: customer.profile },
    ...{ kind, count: sent[kind] ?? 0, date: kind === 'granted' ? start : lastUse },
  }));
}

/** A file can be older than a renewal, whether that came from another file or was sold here. */
function isOutdated({ termEnd }: ImportedContract, { customer, ledger }: Account): boolean {
  const wasSoldHere = ledger.some(({ kind, reason }) => kind === 'granted' && reason !== BLANK_LINE.reason);
  if (!termEnd) return false;
  return termEnd < customer.termEnd && (wasSoldHere || termEnd <= customer.termStart);
}

/** Whether the term here differs from the file's only by the days of holds that were agreed here. */
function lacksHeldDays({ termEnd }: ImportedContract, { customer, holds }: Account): boolean {
  const heldDays = holds
    .filter(({ startsOn, reason }) => startsOn >= customer.termStart && reason !== BLANK_HOLD.reason)
    .reduce((days, hold) => days + daysOf(hold), 0);
  return !!termEnd && addDays(termEnd, heldDays) === customer.termEnd;
}

/** Beside the stage of a lead, a package is only the one that they asked about. */
const showsSale = ({ granted, termEnd, packageName, leadStage }: ImportedContract): boolean =>
  Boolean(granted || termEnd || (leadStage ? leadStage === 'won' : packageName));

/** The customer after the row, the lines and holds that it adds, and what it could not do. */
export function applyContract(
  account: Account,
  sent: ImportedContract,
  isNew: boolean,
  today: CalendarDate,
): Account & { remarks: string[] } {
  const unchanged = { customer: account.customer, ledger: [], holds: [] };
  const { termEnd: storedEnd, owed: storedOwed } = account.customer;
  if (isOutdated(sent, account))
    return {
      ...unchanged,
      remarks: [`left out the contract: The one here is newer, and ends on ${storedEnd}.`],
    };
  const objection = whyNotReopened(sent, account.customer);
  if (objection) return { ...unchanged, remarks: [`left out the lead: ${objection}`] };

  const { granted, used = 0, returned = 0, owed, lastIntroduction, holdUntil = '', ...terms } = sent;
  const customer = { ...account.customer, ...terms };
  const remarks: string[] = [];
  if (lacksHeldDays(sent, account)) customer.termEnd = storedEnd;
  const isNewTerm = Boolean(storedEnd && (sent.termStart ?? '') >= storedEnd && customer.termEnd > storedEnd);
  const isFirstSale =
    isNew || (account.customer.status === 'lead' && !storedEnd && account.ledger.length === 0);
  if ((isFirstSale || isNewTerm) && !sent.status && showsSale(sent)) customer.status = 'active';
  if (customer.termEnd && customer.termEnd < customer.termStart) {
    Object.assign(customer, { termStart: account.customer.termStart, termEnd: account.customer.termEnd });
    remarks.push('left out the term: It ends before it starts.');
  }
  Object.assign(customer, importedLead(sent, customer, isNew ? undefined : account.customer, today, remarks));
  if (
    sent.leadStage &&
    sent.leadStage !== 'won' &&
    customer.leadStage === 'won' &&
    !account.customer.decidedOn
  )
    remarks.push('counted the lead as won: The row also holds a contract.');

  const left = (granted ?? 0) - used + returned;
  const isOpen = account.ledger.length === 0 || isNewTerm;
  const opens = granted !== undefined && isOpen && left >= storedOwed && returned <= used;
  // The file's balance stands, so what is still owed here counts towards it.
  const ledger = opens ? openingLines(customer, { ...sent, granted: granted - storedOwed }, today) : [];
  if (granted !== undefined && !opens && left !== account.customer.owed)
    remarks.push(
      `left out the balance of ${left}: The ledger here says ${account.customer.owed} owed. Correct it there.`,
    );

  const mayHold = isRunning(customer) && account.holds.every(({ status }) => status === 'over');
  const startsHold = mayHold && holdUntil > today && daysBetween(today, holdUntil) <= LONGEST_HOLD_DAYS;
  const period = {
    id: serverId(),
    customer: customer.id,
    profile: customer.profile,
    startsOn: today,
    endsOn: holdUntil,
  };
  const holds = startsHold ? [{ ...(BLANK_HOLD as Hold), ...period }] : [];
  Object.assign(
    customer,
    standingOf(customer, [...account.ledger, ...ledger], [...account.holds, ...holds], today),
  );
  if (sent.status === 'on hold' && customer.status !== 'on hold')
    remarks.push('made the contract active: A hold needs a day of return within the next year.');
  return { customer, ledger, holds, remarks };
}
