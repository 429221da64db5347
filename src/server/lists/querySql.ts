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
import { answerMeetsSql, columnOperand, comparisonSql, poolFactSql, readsAnswer } from './comparisonSql';

/** The only relation that a condition reaches through: to a row's contract, or to that of a person in it. */
const THROUGH_CUSTOMERS = /^(?:(customer)|(\w+)\.customers_via_profile)\.(\w+)$/;

/** The only sorts that reach through a relation. Others could give away the order of what is hidden. */
const SORTS_BY_NAME = new Map([
  ['customers.profile.sortName', '(SELECT sortName FROM profiles WHERE id = customers.profile)'],
  ['customers.matchmaker.name', '(SELECT name FROM users WHERE id = customers.matchmaker)'],
]);

/** The rows of up to this many ids are fetched and sorted. Of more, the list is read in order. */
const FEW_IDS = 2000;

/** Listing up to this many people who fail a test costs less than looking everyone up. */
const FEW_EXCEPTIONS = 15_000;

/** The narrow index stays in the cache, where the table would not. */
const POOL = '_pool INDEXED BY _pool_reach';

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

  /** All the conditions at once. `prefixOf` gives the `prefix` of each. */
  all(conditions: readonly Condition[], prefixOf: (condition: Condition) => string = () => ''): string {
    const onAnswers = this.collection === 'profiles' ? conditions.filter(readsAnswer) : [];
    const tests = conditions
      .filter((one) => !onAnswers.some((other) => other === one))
      .map((one) => this.condition(one, prefixOf(one)));
    for (const one of onAnswers) {
      const [first, ...others] = onAnswers.filter(({ key, as }) => key === one.key && as === one.as);
      if (one === first) tests.push(answerMeetsSql([one, ...others], (value) => this.bind(value)));
    }
    return tests.join(' AND ') || 'true';
  }

  /** Like `all`, for a query that tests every row. */
  allForScan(conditions: readonly Condition[]): string {
    const exceptions = conditions.map((one) => this.exceptionsTo(one));
    const others = this.all(conditions.filter((_, index) => !exceptions[index]));
    return [others, ...exceptions.flatMap((ids) => (ids ? `id NOT IN (${ids})` : []))].join(' AND ');
  }

  /** Whether the query gives at most so many rows. It stops reading as soon as it knows. */
  givesFew(query: string, most = FEW_IDS): boolean {
    return !selectNumber(this.app, `EXISTS (${query} LIMIT 1 OFFSET ${most})`, this.parameters);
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
    const bind = (value: Value): string => this.bind(value);
    if (this.collection === 'profiles' && comparison.op !== 'finds') {
      const test = poolFactSql(comparison, bind);
      if (test) return `(SELECT ${test} FROM ${POOL} WHERE _pool.profile = id)`;
      if (readsAnswer(comparison)) return answerMeetsSql([comparison], bind);
    }
    return this.compareColumn(comparison, prefix, this.find(comparison.field));
  }

  /** The few people who fail a test on `_pool`. Undefined for another kind of condition, or when they are many. */
  private exceptionsTo(condition: Condition): string | undefined {
    if (this.collection !== 'profiles' || !('op' in condition) || condition.op === 'finds') return undefined;
    const test = poolFactSql(condition, (value) => this.bind(value));
    const exceptions = test && `SELECT profile FROM ${POOL} WHERE (${test}) IS NOT TRUE`;
    return exceptions && this.givesFew(exceptions, FEW_EXCEPTIONS) ? exceptions : undefined;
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
    if (!this.searches.has(text)) this.searches.set(text, this.givesFew(this.peopleFound(text)));
    return this.searches.get(text) === true;
  }

  private find(name: string, fields = this.fields): Field {
    return (
      fields.find((field) => field.getName() === name) ??
      refuse(400, `A list of ${this.collection} has no field "${name}".`)
    );
  }
}
