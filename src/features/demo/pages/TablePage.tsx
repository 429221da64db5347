import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { PROFILE_STATUSES } from '@/domain/profile';
import { fieldOf, isDescending } from '@/domain/query';
import { capitalise } from '@/domain/text';
import { Example, Guide } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { COLUMNS, sorted } from '@/features/demo/people/columns';
import { ProfileDrawer } from '@/features/demo/people/ProfileViews';
import { PEOPLE } from '@/features/demo/samples/people';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { navigate } from '@/ui/navigation/navigate';
import { DataRow, DataTable } from '@/ui/table/DataTable';
import { Pager } from '@/ui/table/Pager';

const PER_PAGE = 8;

export default function TablePage(): ReactNode {
  const [parameters] = useSearchParams();
  const asked = Object.fromEntries(parameters);
  const linkWith = (changes: Record<string, string>): string =>
    `/demo/table?${new URLSearchParams(Object.entries({ ...asked, ...changes }).filter(([, value]) => value))}`;

  const status = PROFILE_STATUSES.find((known) => known === asked.status);
  const sort = asked.sort ? { key: fieldOf(asked.sort), descending: isDescending(asked.sort) } : undefined;
  const people = sorted(
    PEOPLE.filter((person) => !status || person.status === status),
    sort,
  );
  const page = Math.min(
    Math.max(parseInt(asked.page ?? '', 10) || 1, 1),
    Math.ceil(people.length / PER_PAGE),
  );
  const tabs = [undefined, ...PROFILE_STATUSES].map((choice) => ({
    label: capitalise(choice ?? 'all'),
    href: linkWith({ status: choice ?? '', page: '' }),
    current: choice === status,
  }));
  const pager = (
    <Pager
      page={page}
      perPage={PER_PAGE}
      total={people.length}
      onPage={(to) => navigate(linkWith({ page: String(to) }))}
    />
  );
  return (
    <Guide>
      <Example title="Profiles" uses="DataTable, Pager" flush footer={pager}>
        <div className={styles.toolbar}>
          <LinkTabs label="Status" tabs={tabs} />
        </div>
        <DataTable
          label="Sample profiles"
          columns={COLUMNS}
          sort={sort}
          onSort={({ key, descending }) =>
            navigate(linkWith({ sort: descending ? `-${key}` : key, page: '' }))
          }
        >
          {people.slice((page - 1) * PER_PAGE, page * PER_PAGE).map((person) => (
            <DataRow
              key={person.id}
              columns={COLUMNS}
              row={person}
              href={linkWith({ open: person.id })}
              current={person.id === asked.open}
            />
          ))}
        </DataTable>
      </Example>
      <ProfileDrawer
        profile={PEOPLE.find(({ id }) => id === asked.open)}
        onClose={() => navigate(linkWith({ open: '' }))}
      />
    </Guide>
  );
}
