// A customer is a profile, a contract and an opening balance.
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { CONTRACT_RULES, type ImportedContract, type Outcome, PERSON_RULES } from '@/domain/imports/requests';
import { changesBetween } from '@/domain/values';
import { AMONG_IDS, insertAll, updateAll } from '@/server/bulk';
import { colleagueProblems, handOverTasks } from '@/server/desk/contracts';
import { isObject } from '@/server/http';
import { rowChecker } from '@/server/ingest/checkRows';
import { sourceSpeller } from '@/server/leads/sources';
import { selectRows } from '@/server/rows';
import { comparePeople } from './comparePeople';
import {
  type Account,
  applyContract,
  BLANK_HOLD,
  BLANK_LINE,
  blankCustomer,
  serverId,
} from './importedContract';
import { type Importer, refused } from './importer';

const NAMED_TWICE = refused('An earlier row of this request is about the same.');

function groupedByProfile<Row extends { profile: Id }>(rows: readonly Row[]): Map<Id, Row[]> {
  const groups = new Map<Id, Row[]>();
  for (const row of rows) groups.set(row.profile, [...(groups.get(row.profile) ?? []), row]);
  return groups;
}

export const importCustomers: Importer = {
  checker() {
    const [checkProfile, checkContract] = [rowChecker(PERSON_RULES), rowChecker(CONTRACT_RULES)];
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

  compare(app, rows, context) {
    const { now, caller } = context;
    const profiles = comparePeople(
      app,
      rows.map(({ profile }) => profile as object),
      context,
    );
    const [theirs, ids] = [`profile ${AMONG_IDS}`, { ids: JSON.stringify(profiles.ids) }];
    const customers = groupedByProfile(selectRows(app, 'customers', theirs, ids));
    const ledgers = groupedByProfile(selectRows(app, 'ledger', theirs, ids));
    const holds = groupedByProfile(selectRows(app, 'holds', theirs, ids));
    const blank = blankCustomer();
    const [added, changed]: [Account[], (Account & { before: Customer })[]] = [[], []];
    const seen = new Set<Id>();
    const spell = sourceSpeller(app);

    const outcomes = profiles.outcomes.map((ofProfile, index): Outcome => {
      const profile = profiles.ids[index] as Id;
      if (ofProfile.result === 'refused') return ofProfile;
      if (seen.has(profile)) return NAMED_TWICE;
      seen.add(profile);
      const { matchmaker, ...contract } = rows[index]?.contract as ImportedContract;
      if (contract.source) contract.source = spell(contract.source);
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
