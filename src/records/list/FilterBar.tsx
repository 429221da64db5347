import AppstoreOutlined from '@ant-design/icons/AppstoreOutlined';
import CloseOutlined from '@ant-design/icons/CloseOutlined';
import FilterOutlined from '@ant-design/icons/FilterOutlined';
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
import { CARDS_VIEW, linkTo, TABLE_VIEW } from '@/records/listAddress';
import { Field, FieldGrid } from '@/ui/form/Field';
import type { ListName } from '@/ui/navigation/links';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { navigate } from '@/ui/navigation/navigate';
import { ColumnChooser } from './ColumnChooser';
import styles from './FilterBar.module.css';
import { PanelButton } from './PanelButton';
import { SavedViews } from './SavedViews';
import { SortChooser } from './SortChooser';

interface Props<Name extends ListName> {
  list: ListDefinition<Name>;
  address: ListAddress;
  /** What is being searched for, which stays out of the URL. */
  text: string;
  onText: (text: string) => void;
}

const TABLE = { key: TABLE_VIEW, label: 'Table', icon: <UnorderedListOutlined /> };
const CARDS = { key: CARDS_VIEW, label: 'Cards', icon: <AppstoreOutlined /> };

export function FilterBar<Name extends ListName>({ list, address, text, onText }: Props<Name>): ReactNode {
  const { filters } = list;
  const linkWith = (change: Partial<ListAddress>): string =>
    linkTo(list, { ...address, page: 1, open: undefined, ...change });
  const linkWithFilter = (key: string, value: string): string =>
    linkWith({ filters: { ...address.filters, [key]: value } });
  const tabs = [undefined, ...list.tabs.values].map((tab) => ({
    label: capitalise(tab ?? 'all'),
    href: linkWith({ tab }),
    current: tab === address.tab,
  }));
  const views = [TABLE, ...(list.Card ? [CARDS] : []), ...(list.views ?? [])];
  const active = filters.filter(({ key }) => address.filters[key]);

  const filterFields = (
    <div className={styles.filters}>
      <FieldGrid>
        {filters.map(({ key, label, control }) => (
          <Field key={key} label={label}>
            {(wiring) =>
              control({
                ...wiring,
                value: address.filters[key] ?? '',
                onChange: (value) => navigate(linkWithFilter(key, value)),
              })
            }
          </Field>
        ))}
      </FieldGrid>
    </div>
  );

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
        <PanelButton label="Filters" icon={<FilterOutlined />}>
          {() => filterFields}
        </PanelButton>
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
          {(close) => <SavedViews list={list} address={address} onDone={close} />}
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
      {active.length > 0 && (
        <ul className={styles.active} aria-label="Filters in use">
          {active.map(({ key, label, summary }) => (
            <li key={key} className={styles.chip}>
              <span>{label}</span> {summary(address.filters[key] ?? '')}
              <Link
                href={linkWithFilter(key, '')}
                aria-label={`Remove the filter ${label}`}
                className={styles.remove}
              >
                <CloseOutlined aria-hidden />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
