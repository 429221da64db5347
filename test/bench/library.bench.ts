// Every kind of page, sort, filter and search that the lists offer, asked for as the screens ask.
import { firstValueFrom } from 'rxjs';
import { datesOn, feedbackOutstanding, lookedAfterBy, overdue } from '@/domain/desk/agenda';
import { ageConditions } from '@/domain/filters/ages';
import { type Condition, is, isOneOf, type Query } from '@/domain/query';
import { createTransport } from '@/gateway/transport';
import { day } from '../support/desk';
import { atBothSizes, type Requests } from './atBothSizes';
import { type Agency, daysAgo } from './largeAgency';

interface List {
  collection: Query['collection'];
  /** Each is tried both ways round. */
  sorts: string[];
  tabs: Condition[];
  countsTabs?: boolean;
  /** Each is tried with no tab and with the first. */
  filters: Record<string, Condition[]>;
  whileFiltered(filter: string): Pick<Query, 'counted'> & { sorts?: string[] };
}

const has = (field: string, value: string, key?: string): Condition => ({ field, op: 'has', value, key });

const DAYS: Condition[] = [
  { field: 'at', op: '>=', value: daysAgo(200) },
  { field: 'at', op: '<', value: daysAgo(20) },
];

function listsIn({ ids, matchmakers: [matchmaker] }: Agency): List[] {
  const about = (people: number, ...fields: string[]): Condition => ({
    anyOf: fields.map((field) => isOneOf(field, ids.slice(0, people))),
  });
  const counted = { countsTabs: true, whileFiltered: () => ({ counted: true }) };
  return [
    {
      collection: 'profiles',
      sorts: ['created', 'sortName', 'birthYear birthDate', 'sortCity', 'heightCm'],
      tabs: [is('status', 'active'), is('status', 'suspended')],
      countsTabs: true,
      filters: {
        'gender and seeking': [is('gender', 'woman'), has('seeking', 'man')],
        age: ageConditions(30, 39, day()),
        city: [is('city', 'Berlin')],
        'common tag': [has('tags', 'sample')],
        'rare tag': [has('tags', 'rare')],
        'rare custom answer': [has('custom', 'raw', 'Diet')],
        'people found': [about(80, 'id')],
      },
      whileFiltered: (filter) => ({ counted: filter.includes('people') }),
    },
    {
      ...counted,
      collection: 'customers',
      sorts: ['profile.sortName', 'matchmaker.name', 'owed', 'nextDue'],
      tabs: [is('status', 'active')],
      filters: { overdue: overdue(day()), matchmaker: [is('matchmaker', matchmaker)] },
    },
    {
      ...counted,
      collection: 'suggestions',
      sorts: ['at', 'chance', 'status'],
      tabs: [is('status', 'declined')],
      filters: {
        days: DAYS,
        'proposed by': [is('proposedBy', matchmaker)],
        matchmaker: [is('customer.matchmaker', matchmaker)],
        'people found': [about(40, 'profile', 'candidate')],
      },
    },
    {
      collection: 'swipes',
      sorts: ['at', 'created'],
      tabs: [is('decision', 'like')],
      filters: {
        'common source': [is('source', 'app')],
        'rare source': [is('source', 'link')],
        days: DAYS,
        'one of the people, source and days': [about(1, 'swiper', 'target'), is('source', 'app'), ...DAYS],
        'people found': [about(40, 'swiper', 'target')],
      },
      whileFiltered: (filter) => ({ sorts: ['at'], counted: filter.includes('people') }),
    },
    {
      ...counted,
      collection: 'matches',
      sorts: ['at', 'stage', 'introducedAt', 'dateAt', 'feedbackDue'],
      tabs: [is('stage', 'matched'), is('stage', 'met')],
      filters: {
        days: DAYS,
        'date today': datesOn(day(), 'UTC'),
        'feedback due': feedbackOutstanding(day()),
        matchmaker: [lookedAfterBy(matchmaker)],
        'people found': [about(40, 'profileA', 'profileB')],
      },
    },
  ];
}

function queriesOf({ collection, sorts, tabs, countsTabs, filters, whileFiltered }: List) {
  const sorted = (
    wheres: Condition[][],
    { sorts: offered = sorts, ...rest }: Partial<Query & { sorts: string[] }>,
  ) =>
    wheres.flatMap((where) =>
      offered.flatMap((keys) =>
        ['', '-'].map((sign): Query => ({
          collection,
          where,
          sort: keys.split(' ').map((key) => sign + key),
          ...rest,
        })),
      ),
    );
  const eachTab = tabs.map((tab) => [tab]);
  const [commonest] = Object.entries(filters);
  const kinds = {
    'each sort': sorted([[]], {}),
    'each tab': sorted(eachTab, { counted: countsTabs }),
    'page 100': [
      ...sorted([[], eachTab[0]], { page: 100 }),
      ...sorted([commonest[1]], { page: 100, ...whileFiltered(commonest[0]) }),
    ],
    ...Object.fromEntries(
      Object.entries(filters).map(([name, where]) => [
        name,
        sorted([where, [tabs[0], ...where]], whileFiltered(name)),
      ]),
    ),
  };
  return Object.entries(kinds).map(([kind, queries]) => [`${collection}: ${kind}`, queries] as const);
}

function requestsIn(agency: Agency): Requests {
  const { owner } = agency.server;
  const link = createTransport(owner, []);
  const { name, email, phone } = agency.people[agency.people.length / 2];
  const post = (route: string, body: object) => () =>
    owner.send(`/api/matchdeck/${route}`, { method: 'POST', body });
  const texts = ['a', 'mu', 'muller', name, email, phone!.slice(-6), 'cello berlin', 'zzz'];
  const lists = listsIn(agency)
    .flatMap(queriesOf)
    .map(([kind, queries]) => [kind, queries.map((query) => () => firstValueFrom(link.list(query)))]);
  return {
    ...Object.fromEntries(lists),
    search: texts.flatMap((text) => [20, 80].map((limit) => post('search', { text, limit }))),
    'likely duplicates': [post('lookalikes', { name, email, phone })],
    'words in use': [() => owner.send('/api/matchdeck/vocabulary', {})],
  };
}

export const measure = () => atBothSizes(requestsIn);
