import type { CollectionName } from '@/domain/collections';
import {
  CITIES_DESCENDING,
  type Comparison,
  type Condition,
  fieldOf,
  isDescending,
  type Value,
} from '@/domain/query';
import type { App, Field, Parameters } from '@/server/pocketbase';
import { everyoneFound } from '@/server/profiles/nearNames';
import { everyMatch, termsOf } from '@/server/profiles/searchQuery';
import { refuse } from '@/server/refusals';
import { visibleFields } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { columnOperand, comparisonSql, derivedSql } from './comparisonSql';

/** The only relation that a condition reaches through: to a row's contract, or to that of a person in it. */
const THROUGH_CUSTOMERS = /^(?:(customer)|(\w+)\.customers_via_profile)\.(\w+)$/;

/** The only sorts that reach through a relation. Others could give away the order of what is hidden. */
const SORTS_BY_NAME = new Map([
  ['customers.profile.sortName', '(SELECT sortName FROM profiles WHERE id = customers.profile)'],
  ['customers.matchmaker.name', '(SELECT name FROM users WHERE id = customers.matchmaker)'],
]);

/** The rows of up to this many people are fetched and sorted. Of more, the list is read in order. */
const FEW_PEOPLE = 2000;

/** Writes a query's parts as SQL. Names are checked against the collection, and values go into `parameters`. */
export class QuerySql {
  readonly parameters: Parameters = {};
  readonly fields: Field[];
  private bound = 0;
  private readonly queries = new Map<string, string>();
  private readonly searches = new Map<string, boolean>();

  constructor(
    private readonly app: App,
    private readonly collection: CollectionName,
  ) {
    this.fields = visibleFields(app, collection);
  }

  /** Whether it names records or people, of whom each has only a few rows. */
  isNarrow(condition: Condition): boolean {
    if ('anyOf' in condition) return condition.anyOf.every((option) => this.isNarrow(option));
    if ('not' in condition) return false;
    const { field, op } = condition;
    if (condition.op === 'finds') return this.findsFew(condition.value);
    if (op !== '=' && op !== 'in') return false;
    return (
      field === 'id' ||
      THROUGH_CUSTOMERS.test(field) ||
      this.fields.some((one) => one.getName() === field && one.type() === 'relation')
    );
  }

  /** With a `prefix` of `+`, SQLite looks for no index on the columns. */
  condition(condition: Condition, prefix = ''): string {
    if ('anyOf' in condition)
      return `(${condition.anyOf.map((option) => this.condition(option, prefix)).join(' OR ') || 'false'})`;
    if ('not' in condition) return `((${this.condition(condition.not, prefix)}) IS NOT TRUE)`;
    const [, contract, person, inner = ''] = THROUGH_CUSTOMERS.exec(condition.field) ?? [];
    const link = contract ?? person;
    if (condition.op === 'finds' && !this.findsFew(condition.value)) prefix = '+';
    if (!link) return this.compare(condition, prefix);
    const test = this.compareColumn(
      condition,
      'customers.',
      this.find(inner, visibleFields(this.app, 'customers')),
    );
    const customers = `SELECT ${person ? 'profile' : 'id'} FROM customers WHERE ${test}`;
    return `${prefix}${this.column(link)} IN (${customers})`;
  }

  order(sort: readonly string[], prefix = ''): string {
    const direction = (key: string | undefined): string => (isDescending(key) ? 'DESC' : 'ASC');
    const keys = sort.map((key) => `${prefix}${this.sortValue(key)} ${direction(key)}`);
    return [...keys, `${prefix}rowid ${direction(sort[0])}`].join(', ');
  }

  sortValue(key: string): string {
    const field = fieldOf(key);
    if (key === CITIES_DESCENDING) return `nullif(${this.column(field)}, char(65535))`;
    return SORTS_BY_NAME.get(`${this.collection}.${field}`) ?? this.column(field);
  }

  column(name: string): string {
    return `"${this.find(name).getName()}"`;
  }

  bind(value: Value): string {
    const name = `asked${(this.bound += 1)}`;
    this.parameters[name] = value;
    return `{:${name}}`;
  }

  private compare(comparison: Comparison, prefix: string): string {
    const mayBeDerived = this.collection === 'profiles' && comparison.op !== 'finds';
    const derived = mayBeDerived ? derivedSql(comparison, (value) => this.bind(value)) : undefined;
    return derived ?? this.compareColumn(comparison, prefix, this.find(comparison.field));
  }

  private compareColumn(comparison: Comparison, prefix: string, field: Field): string {
    const column = `${prefix}"${field.getName()}"`;
    if (comparison.op === 'finds') return `${column} IN (${this.peopleFound(comparison.value)})`;
    if (comparison.op === 'within' && field.type() !== 'geoPoint')
      refuse(400, `The field "${field.getName()}" is not a place.`);
    return comparisonSql(columnOperand(column, field.type()), comparison, (value) => this.bind(value));
  }

  private peopleFound(text: string): string {
    const query = this.queries.get(text) ?? everyoneFound(this.app, termsOf(text));
    this.queries.set(text, query);
    return query ? everyMatch(this.bind(query)) : 'SELECT NULL';
  }

  private findsFew(text: string): boolean {
    const beyondFew = (): string => `EXISTS (${this.peopleFound(text)} LIMIT 1 OFFSET ${FEW_PEOPLE})`;
    if (!this.searches.has(text))
      this.searches.set(text, !selectNumber(this.app, beyondFew(), this.parameters));
    return this.searches.get(text) === true;
  }

  private find(name: string, fields = this.fields): Field {
    return (
      fields.find((field) => field.getName() === name) ??
      refuse(400, `A list of ${this.collection} has no field "${name}".`)
    );
  }
}
