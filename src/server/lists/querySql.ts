import type { CollectionName } from '@/domain/collections';
import { type Condition, fieldOf, isDescending, type Value } from '@/domain/query';
import { CITIES_DESCENDING, entryPattern } from '@/protocol/lists';
import type { App, Field, Parameters } from '@/server/pocketbase';
import { anywhere, everyMatch, termsOf } from '@/server/profiles/searchQuery';
import { refuse } from '@/server/refusals';
import { visibleFields } from '@/server/rows';
import { selectNumber } from '@/server/sql';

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
    const { field, op } = condition;
    if (op === 'finds') return this.findsFew(condition.value);
    if (op !== '=' && op !== 'in') return false;
    return field === 'id' || THROUGH_CUSTOMERS.test(field) || this.find(field).type() === 'relation';
  }

  /** With a `prefix` of `+`, SQLite looks for no index on the columns. */
  condition(condition: Condition, prefix = ''): string {
    if ('anyOf' in condition)
      return `(${condition.anyOf.map((option) => this.condition(option, prefix)).join(' OR ') || 'false'})`;
    const [, contract, person, inner = ''] = THROUGH_CUSTOMERS.exec(condition.field) ?? [];
    const link = contract ?? person;
    if (condition.op === 'finds' && !this.findsFew(condition.value)) prefix = '+';
    if (!link) return `${prefix}${this.column(condition.field)} ${this.test(condition)}`;
    const column = this.column(inner, visibleFields(this.app, 'customers'));
    const customers = `SELECT ${person ? 'profile' : 'id'} FROM customers WHERE customers.${column} ${this.test(condition)}`;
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

  column(name: string, fields?: Field[]): string {
    return `"${this.find(name, fields).getName()}"`;
  }

  bind(value: Value): string {
    const name = `value${(this.bound += 1)}`;
    this.parameters[name] = value;
    return `{:${name}}`;
  }

  private test(condition: Exclude<Condition, { anyOf: unknown }>): string {
    if (condition.op === 'has') return `LIKE ${this.bind(entryPattern(condition))} ESCAPE '\\'`;
    if (condition.op === 'finds') return `IN (${this.peopleFound(condition.value)})`;
    if (condition.op === 'in')
      return `IN (SELECT value FROM json_each(${this.bind(JSON.stringify(condition.value))}))`;
    return `${condition.op} ${this.bind(condition.value)}`;
  }

  private peopleFound(text: string): string {
    const query = anywhere(termsOf(text));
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
