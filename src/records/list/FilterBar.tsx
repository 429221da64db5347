import AppstoreOutlined from '@ant-design/icons/AppstoreOutlined';
import InsertRowAboveOutlined from '@ant-design/icons/InsertRowAboveOutlined';
import SearchOutlined from '@ant-design/icons/SearchOutlined';
import SortAscendingOutlined from '@ant-design/icons/SortAscendingOutlined';
import StarOutlined from '@ant-design/icons/StarOutlined';
import UnorderedListOutlined from '@ant-design/icons/UnorderedListOutlined';
import { Input } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SEARCH_LIMITS } from '@/domain/search';
import { capitalise } from '@/domain/text';
import type { ListAddress, ListDefinition } from '@/records/definition';
import { AddFilter } from '@/records/filterBuilder/AddFilter';
import { FilterChips } from '@/records/filterBuilder/FilterChips';
import type { FilterState } from '@/records/filterBuilder/useFilterState';
import { CARDS_VIEW, linkTo, TABLE_VIEW } from '@/records/listAddress';
import type { ListName } from '@/ui/navigation/links';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { NEAR_NAMES } from '@/ui/people/peopleSearch';
import { ColumnChooser } from './ColumnChooser';
import styles from './FilterBar.module.css';
import { PanelButton } from './PanelButton';
import { SavedViews } from './SavedViews';
import { SortChooser } from './SortChooser';

interface Props<Name extends ListName> {
  list: ListDefinition<Name>;
  address: ListAddress;
  filtering: FilterState;
  /** The text found only names that differ from it by a letter. */
  isNear?: boolean;
  /** What is being searched for, which stays out of the URL. */
  text: string;
  onText: (text: string) => void;
}

const TABLE = { key: TABLE_VIEW, label: 'Table', icon: <UnorderedListOutlined /> };
const CARDS = { key: CARDS_VIEW, label: 'Cards', icon: <AppstoreOutlined /> };

export function FilterBar<Name extends ListName>({
  list,
  address,
  filtering,
  isNear,
  text,
  onText,
}: Props<Name>): ReactNode {
  const { filters } = list;
  const linkWith = (change: Partial<ListAddress>): string =>
    linkTo(list, { ...address, page: 1, open: undefined, ...change });
  const tabs = [undefined, ...list.tabs.values].map((tab) => ({
    label: capitalise(tab ?? 'all'),
    href: linkWith({ tab }),
    current: tab === address.tab,
  }));
  const views = [TABLE, ...(list.Card ? [CARDS] : []), ...(list.views ?? [])];

  return (
    <div className={styles.bar}>
      <LinkTabs label={`Filter by ${list.tabs.field}`} tabs={tabs} />
      <div className={styles.tools}>
        <Input
          type="search"
          className={styles.search}
          aria-label={`Search ${list.collection}`}
          placeholder="Name, phone, note…"
          autoComplete="off"
          maxLength={SEARCH_LIMITS.characters}
          prefix={<SearchOutlined aria-hidden />}
          value={text}
          onChange={({ target }) => onText(target.value)}
        />
        <AddFilter filters={filters} state={filtering} />
        {address.view === TABLE_VIEW && (
          <PanelButton label="Columns" icon={<InsertRowAboveOutlined />}>
            {() => <ColumnChooser list={list} />}
          </PanelButton>
        )}
        {address.view === CARDS_VIEW && (
          <PanelButton label="Sort" icon={<SortAscendingOutlined />}>
            {() => <SortChooser list={list} address={address} />}
          </PanelButton>
        )}
        <PanelButton label="Views" icon={<StarOutlined />}>
          {(close) => (
            <SavedViews list={list} address={address} onDone={close} onOpen={filtering.forgetTyped} />
          )}
        </PanelButton>
        {views.length > 1 && (
          <nav className={styles.layouts} aria-label="Layout">
            {views.map(({ key, label, icon }) => (
              <Link
                key={key}
                href={linkWith({ view: key, page: address.page })}
                aria-label={label}
                title={label}
                aria-current={key === address.view}
              >
                {icon}
              </Link>
            ))}
          </nav>
        )}
      </div>
      <FilterChips filters={filters} state={filtering} />
      {isNear && (
        <p role="status" className={styles.remark}>
          {NEAR_NAMES}
        </p>
      )}
    </div>
  );
}
