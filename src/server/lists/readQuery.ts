import * as v from 'valibot';
import type { Condition, Query } from '@/domain/query';
import { anyNumber, oneOf, type Rule } from '@/domain/validation/rules';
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

function conditions(nesting: number): Rule<Condition[]> {
  const comparison = v.variant('op', [
    v.object({ op: v.picklist(['=', '!=', '<', '<=', '>', '>=']), field: text, value }),
    v.object({ op: v.literal('in'), field: text, value: atMost(LIST_LIMITS.values, value) }),
    v.object({ op: v.literal('finds'), field: text, value: text }),
    v.object({ op: v.literal('has'), field: text, value: text, key: v.optional(text) }),
  ]);
  const choices = nesting > 1 ? [v.object({ anyOf: conditions(nesting - 1) })] : [];
  return atMost(LIST_LIMITS.conditions, v.union([comparison, ...choices], NOT_A_CONDITION));
}

function countUpTo(most: number): Rule<number> {
  const message = `Must be a whole number from 1 to ${most}.`;
  return v.pipe(anyNumber(message), v.integer(message), v.minValue(1, message), v.maxValue(most, message));
}

const RULES = {
  collection: oneOf(LONG_LISTS),
  where: v.nullish(conditions(LIST_LIMITS.nesting), []),
  sort: v.nullish(atMost(LIST_LIMITS.sortKeys, text), []),
  page: v.nullish(countUpTo(LIST_LIMITS.page), 1),
  perPage: v.nullish(countUpTo(LIST_LIMITS.perPage), HTTP.pageSize),
  counted: v.nullish(v.boolean('Must be true or false.'), false),
};

export type ListRequest = Required<Omit<Query<LongList>, 'background'>>;

export const readQuery = (sent: Values): ListRequest => readAll<ListRequest>(RULES, sent);
