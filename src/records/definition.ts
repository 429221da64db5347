import type { ComponentType, ReactNode } from 'react';
import type { Role } from '@/domain/account';
import type { Rows } from '@/domain/collections';
import type { Totals } from '@/domain/counters';
import type { EventFilter } from '@/domain/eventFilter';
import type { Today } from '@/domain/filters/poolConditions';
import type { Id } from '@/domain/ids';
import type { Condition, Query } from '@/domain/query';
import type { FieldRules, Now, Problems } from '@/domain/validation/rules';
import type { Intent } from '@/domain/write';
import type { ControlProps } from '@/ui/form/Field';
import type { ListName } from '@/ui/navigation/links';
import type { Column, Sort } from '@/ui/table/columns';

/** All that tells one library list from another. */
export interface ListDefinition<Name extends ListName> {
  collection: Name;
  title: string;
  description: string;
  columns: readonly Column<Rows[Name]>[];
  defaultSort: Sort;
  /** The choice that the tabs above the table filter by. */
  tabs: {
    field: keyof Rows[Name] & string;
    values: readonly string[];
    /** The size of a tab by the counters. Without it the server counts rows, which costs a scan. */
    total?: (value: string, totals: Totals) => number;
  };
  filters: readonly Filter[];
  /** For a long list: the sorts that stay quick while it is filtered, and whether its count can come with the page. */
  whileFiltered?(filters: ListAddress['filters']): { sorts?: readonly string[]; counted: boolean };
  /** How rows come to be here, for when there are none. */
  whenEmpty: string;
  /** Offers the same page of rows as cards. */
  Card?: ComponentType<{ row: Rows[Name] }>;
  /** Further ways to show the list, each in place of the table and with queries of its own. */
  views?: readonly { key: string; label: string; icon: ReactNode; View: ComponentType<ViewProps<Name>> }[];
  /** Beside the title, before the button for a new record. */
  HeaderActions?: ComponentType<ViewProps<Name>>;
  /** Shown to editors while rows are ticked. */
  BulkActions?: ComponentType<Selection>;

  /** The heading of an open record. */
  nameOf(row: Rows[Name]): ReactNode;
  /** What an open record shows after its columns. */
  moreFacts?(row: Rows[Name]): { label: string; value: ReactNode }[];
  /** An open record's first tab, in place of the columns and `moreFacts`. */
  Overview?: ComponentType<{ row: Rows[Name] }>;
  /** Says what became of a record that a link names, and that is no longer there. */
  Gone?: ComponentType<{ id: Id }>;
  /** The tabs between the overview and the history. `key` names one in the URL, as `show`. */
  recordTabs?: readonly {
    key: string;
    label: string;
    Tab: ComponentType<{ row: Rows[Name] }>;
    roles?: readonly Role[];
  }[];
  /** Buttons beside Edit. They are shown to viewers too, so each checks the role that it needs. */
  RecordActions?: ComponentType<{ row: Rows[Name] }>;
  /** The events of the history tab; by default those of the record itself. */
  historyOf?(row: Rows[Name]): EventFilter;
  form?: FormDefinition<Rows[Name]>;
  removal: Removal;
}

export interface ListAddress {
  page: number;
  sort: Sort;
  tab?: string;
  filters: FilterValues;
  view: string;
  open?: Id;
  /** The open record's tab, or `edit` for its form. */
  show?: string;
  /** Opens the form for a new record: an id to start from, or empty. */
  creating?: Id;
}

export interface ViewProps<Name extends ListName> {
  /** What the table would ask for, with tab, filters and search. Null while a search is under way. */
  query: Query<Name> | null;
  address: ListAddress;
  /** A link to this list as it is, but for `change`. */
  linkWith(change: Partial<ListAddress>): string;
}

export interface Selection {
  ids: readonly Id[];
  /** Unticks them all. */
  onDone: () => void;
}

/** By each filter's key. */
export type FilterValues = Record<string, string>;

/** `filters.tsx` makes the usual kinds. A value is text that goes into the URL, under `key`, unless it `isTyped`. */
export interface Filter {
  key: string;
  label: string;
  /** Its heading in the menu of filters. */
  group?: string;
  /** For a filter that needs no input to mean something. */
  firstValue?: string;
  control(props: ControlProps<string>): ReactNode;
  /** None for a value that makes no sense, which the list then ignores. */
  conditions(value: string, when: Today): Condition[];
  /** The value in words. */
  summary(value: string): ReactNode;
}

export interface FormField<Row> {
  name: keyof Row & string;
  label: string;
  hint?: ReactNode;
  wide?: boolean;
  /** Can be set only when the record is created. */
  fixed?: boolean;
  /** Fields that its control sets along with it. In a conflict they go the way that it goes. */
  follows?: readonly (keyof Row & string)[];
  /** The control brings its own labels. */
  bare?: boolean;
  control(props: ControlProps<never>, form: FormAccess<Row>): ReactNode;
  /** A value in words, for settling a conflict. */
  show?(value: never): ReactNode;
  /** Joins two people's changes to this field; undefined when one of them has to yield. */
  merge?(seen: never, mine: never, theirs: never): unknown;
}

export interface FormAccess<Row> {
  values: Row;
  change(values: Partial<Row>): void;
}

export interface FormDefinition<Row> {
  sections: readonly { title?: string; fields: readonly FormField<Row>[] }[];
  /** The rules that the server applies, so that most problems are shown before anything is sent. */
  rules: FieldRules;
  problems?(row: Row, now: Now): Problems;
  /** Omit where only the server makes records. */
  creation?: {
    /** Of the button and the form: "New profile". */
    title: string;
    /** What a new record starts with. `seed` is the id in `?new=ID`, or empty. */
    initial?(seed: Id): Partial<Row>;
    /** For a record that one of our own routes creates. */
    intent?(row: Row): Intent;
  };
  /** Above the buttons, following what is typed. */
  Remarks?: ComponentType<{ values: Row }>;
}

interface Removal {
  roles: readonly Role[];
  /** Says exactly what goes with these records. */
  Consequences: ComponentType<{ ids: readonly Id[] }>;
}

/** Ties a field's control and wording to the type of its value. */
export const fieldsOf =
  <Row>() =>
  <Key extends keyof Row & string>(
    name: Key,
    label: string,
    control: (props: ControlProps<Row[Key]>, form: FormAccess<Row>) => ReactNode,
    more: Pick<FormField<Row>, 'hint' | 'wide' | 'fixed' | 'bare' | 'follows'> & {
      show?(value: Row[Key]): ReactNode;
      merge?(seen: Row[Key], mine: Row[Key], theirs: Row[Key]): Row[Key] | undefined;
    } = {},
  ): FormField<Row> =>
    ({ name, label, control, ...more }) as unknown as FormField<Row>;
