// A customer is a profile, a contract and an opening balance. A ledger that has lines is never added to.
import { type Customer, isRunning } from '@/domain/customer';
import { standingOf } from '@/domain/desk/standing';
import { type Hold, LONGEST_HOLD_DAYS } from '@/domain/hold';
import type { Id } from '@/domain/ids';
import { CONTRACT_RULES, type ImportedContract, type Outcome } from '@/domain/import/requests';
import { ENTRY_KINDS, type LedgerEntry } from '@/domain/ledger';
import { type CalendarDate, daysBetween } from '@/domain/time';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { emptyValues } from '@/domain/validation/rules';
import { changesBetween } from '@/domain/write';
import { AMONG_IDS, insertAll, updateAll } from '@/server/bulk';
import { colleagueProblems, handOverTasks } from '@/server/desk/contracts';
import { isObject } from '@/server/http';
import { rowChecker } from '@/server/ingest/checkRows';
import { compareProfiles } from '@/server/ingest/ingestProfiles';
import { pb } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { type Importer, NAMED_TWICE } from './importer';

const BLANK_LINE = {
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
const BLANK_HOLD = {
  id: '',
  customer: '',
  profile: '',
  startsOn: '',
  endsOn: '',
  reason: 'Imported',
  status: 'running',
};

const blankCustomer = (): Customer =>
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

const serverId = (): Id => pb.$security.randomStringWithAlphabet(15, 'abcdefghijklmnopqrstuvwxyz0123456789');

interface Account {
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

/** The customer after the row, the lines and holds that it adds, and what it could not do. */
function applyContract(
  account: Account,
  sent: ImportedContract,
  isNew: boolean,
  today: CalendarDate,
): Account & { remarks: string[] } {
  const { granted, used = 0, returned = 0, owed, lastIntroduction, holdUntil = '', ...terms } = sent;
  const customer = { ...account.customer, ...terms };
  const remarks: string[] = [];
  if (isNew && !sent.status && (granted || customer.termEnd || customer.packageName))
    customer.status = 'active';
  if (customer.termEnd && customer.termEnd < customer.termStart) {
    Object.assign(customer, { termStart: account.customer.termStart, termEnd: account.customer.termEnd });
    remarks.push('left out the term: It ends before it starts.');
  }

  const left = (granted ?? 0) - used + returned;
  const opens = granted !== undefined && account.ledger.length === 0 && left >= 0 && returned <= used;
  const ledger = opens ? openingLines(customer, sent, today) : [];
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

function groupedByProfile<Row extends { profile: Id }>(rows: readonly Row[]): Map<Id, Row[]> {
  const groups = new Map<Id, Row[]>();
  for (const row of rows) groups.set(row.profile, [...(groups.get(row.profile) ?? []), row]);
  return groups;
}

export const importCustomers: Importer = {
  checker() {
    const [checkProfile, checkContract] = [rowChecker(PROFILE_RULES), rowChecker(CONTRACT_RULES)];
    return (row) => {
      const [profile, contract] = [
        checkProfile(row),
        checkContract(isObject(row.contract) ? row.contract : {}),
      ];
      return {
        values: { profile: profile.values, contract: contract.values },
        problems: { ...profile.problems, ...contract.problems },
      };
    };
  },

  compare(app, rows, now, caller) {
    const profiles = compareProfiles(
      app,
      rows.map(({ profile }) => profile as object),
      now,
    );
    const [theirs, ids] = [`profile ${AMONG_IDS}`, { ids: JSON.stringify(profiles.ids) }];
    const customers = groupedByProfile(selectRows(app, 'customers', theirs, ids));
    const ledgers = groupedByProfile(selectRows(app, 'ledger', theirs, ids));
    const holds = groupedByProfile(selectRows(app, 'holds', theirs, ids));
    const blank = blankCustomer();
    const [added, changed]: [Account[], (Account & { before: Customer })[]] = [[], []];
    const seen = new Set<Id>();

    const outcomes = profiles.outcomes.map((ofProfile, index): Outcome => {
      const profile = profiles.ids[index] as Id;
      if (ofProfile.result === 'refused') return ofProfile;
      if (seen.has(profile)) return NAMED_TWICE;
      seen.add(profile);
      const { matchmaker, ...contract } = rows[index]?.contract as ImportedContract;
      const mayAssign = matchmaker && !colleagueProblems(app, 'matchmaker', matchmaker).matchmaker;
      const [before] = customers.get(profile) ?? [];
      const account = {
        customer: before ?? { ...blank, id: serverId(), profile },
        ledger: ledgers.get(profile) ?? [],
        holds: holds.get(profile) ?? [],
      };
      const { remarks, ...after } = applyContract(
        account,
        mayAssign ? { ...contract, matchmaker } : contract,
        !before,
        now.today,
      );
      if (matchmaker && !mayAssign) remarks.push('left out the matchmaker, who can no longer sign in.');
      const remark = remarks.join(' ') || undefined;
      if (!before) {
        added.push(after);
        return { result: 'created', remark };
      }
      const ofContract = Object.keys(changesBetween(before, { ...after.customer }).values);
      if (ofContract.length > 0) changed.push({ ...after, before });
      const fields = [...(ofProfile.fields ?? []), ...ofContract.filter((field) => field in CONTRACT_RULES)];
      return ofProfile.result === 'updated' || ofContract.length > 0
        ? { result: 'updated', fields, remark }
        : { result: 'unchanged', remark };
    });

    return {
      outcomes,
      write(transaction) {
        const all = [...added, ...changed];
        const lines = all.flatMap(({ ledger }) => ledger).map((line) => ({ ...line, enteredBy: caller.id }));
        profiles.write(transaction);
        insertAll(transaction, 'customers', blank, JSON.stringify(added.map(({ customer }) => customer)));
        updateAll(
          transaction,
          'customers',
          changed.map(({ customer }) => customer),
        );
        insertAll(transaction, 'ledger', BLANK_LINE, JSON.stringify(lines));
        insertAll(transaction, 'holds', BLANK_HOLD, JSON.stringify(all.flatMap((account) => account.holds)));
        for (const { before, customer } of changed)
          if (before.matchmaker !== customer.matchmaker)
            handOverTasks(transaction, before, customer.matchmaker);
      },
    };
  },
};
