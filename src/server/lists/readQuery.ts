import * as v from 'valibot';
import { FILTER_LIMITS } from '@/domain/filters/criterion';
import type { Comparison, Condition, Query } from '@/domain/query';
import { anyNumber, oneOf, type Rule, trueOrFalse } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { HTTP } from '@/protocol/constants';
import { LIST_LIMITS, LONG_LISTS, type LongList } from '@/protocol/lists';
import { readAll } from '@/server/http';

const NOT_A_CONDITION = `Must be conditions with a field, an op and a value, nested at most ${LIST_LIMITS.nesting} deep.`;

const atMost = <Item>(count: number, item: Rule<Item>): Rule<Item[]> =>
  v.pipe(
    v.array(v.unknown(), 'Must be a list.'),
    v.maxLength(count, `Must have at most ${count} entries.`),
    v.array(item),
  );

const text = v.pipe(v.string(), v.maxLength(LIST_LIMITS.characters));
const value = v.union([text, v.number(), v.boolean()]);

const subject = {
  field: text,
  key: v.optional(text),
  as: v.optional(v.picklist(['number', 'date', 'choices'])),
};
const within = (most: number): Rule<number> => v.pipe(v.number(), v.minValue(-most), v.maxValue(most));

const comparison = v.variant('op', [
  v.object({ ...subject, op: v.picklist(['=', '!=', '<', '<=', '>', '>=']), value }),
  v.object({ ...subject, op: v.literal('in'), value: atMost(LIST_LIMITS.values, value) }),
  v.object({ ...subject, op: v.picklist(['has', 'finds']), value: text }),
  v.object({ ...subject, op: v.literal('contains'), value: v.pipe(text, v.maxLength(FILTER_LIMITS.text)) }),
  v.object({
    ...subject,
    op: v.literal('within'),
    value: v.pipe(within(FILTER_LIMITS.km), v.minValue(0)),
    of: v.object({ lat: within(90), lon: within(180) }),
  }),
  v.object({ ...subject, op: v.literal('unknown') }),
]) as Rule<Comparison>;

/** A `not` counts as no level, so it cannot hold another. */
function conditions(nesting: number): Rule<Condition[]> {
  const plain = nesting > 1 ? [comparison, v.object({ anyOf: conditions(nesting - 1) })] : [comparison];
  return atMost(
    LIST_LIMITS.conditions,
    v.union([...plain, v.object({ not: v.union(plain) })], NOT_A_CONDITION),
  );
}

export const WHERE_RULE = v.nullish(conditions(LIST_LIMITS.nesting), []);

export function countUpTo(most: number): Rule<number> {
  const message = `Must be a whole number from 1 to ${most}.`;
  return v.pipe(anyNumber(message), v.integer(message), v.minValue(1, message), v.maxValue(most, message));
}

const RULES = {
  collection: oneOf(LONG_LISTS),
  where: WHERE_RULE,
  sort: v.nullish(atMost(LIST_LIMITS.sortKeys, text), []),
  page: v.nullish(countUpTo(LIST_LIMITS.page), 1),
  perPage: v.nullish(countUpTo(LIST_LIMITS.perPage), HTTP.pageSize),
  counted: v.nullish(trueOrFalse, false),
};

export type ListRequest = Required<Omit<Query<LongList>, 'background'>>;

export const readQuery = (sent: Values): ListRequest => readAll<ListRequest>(RULES, sent);
