import type { FigureName } from '@/domain/figures/catalogue';
import type { PeriodName } from './periods';
import { keyOfStored, type Scene, STARTING_KEYS, type StartingKey, type StoredScene } from './scene';
import type { Tile } from './tile';

const number = (figure: FigureName, period: PeriodName = 'today'): Tile => ({
  form: 'number',
  figure,
  period,
});

const chart = (figure: FigureName, period: PeriodName): Tile => ({ form: 'chart', figure, period });

const forAgency = (name: string, ...tiles: Tile[]): Omit<Scene, 'key'> => ({
  name,
  heading: '',
  ticker: 'noPasses',
  tiles,
});

const forApp = (name: string, ...tiles: Tile[]): Omit<Scene, 'key'> => ({
  name,
  heading: '',
  ticker: 'all',
  tiles: [number('swipes'), number('likeRate'), number('matches'), number('introductions'), ...tiles],
});

const STARTING_SCENES: Record<StartingKey, Omit<Scene, 'key'>> = {
  dates: forAgency(
    'Dates',
    number('datesBooked', 'thisWeek'),
    number('introductions', 'thisWeek'),
    number('matches', 'thisWeek'),
    number('pitches', 'thisWeek'),
    chart('introductions', 'thirtyDays'),
    { form: 'desk' },
  ),
  growth: forAgency(
    'Growth',
    number('runningCustomers'),
    number('newLeads', 'thisMonth'),
    number('leadConversion', 'ninetyDays'),
    number('newProfiles', 'thisMonth'),
    chart('newLeads', 'ninetyDays'),
    chart('newProfiles', 'ninetyDays'),
  ),
  results: forAgency(
    'Results',
    number('introductions', 'thisYear'),
    number('meetings', 'thisYear'),
    number('secondDateRate', 'thisYear'),
    number('relationships'),
    chart('introductions', 'thisYear'),
    { form: 'funnel' },
  ),
  pulse: forApp('Pulse', { form: 'lastHour' }, { form: 'activity', period: 'today' }),
  rhythm: forApp('Rhythm', { form: 'activity', period: 'thirtyDays' }, { form: 'heat' }),
  journey: forApp('Journey', { form: 'funnel' }, { form: 'desk' }),
};

/** The starting scenes, each in the owner's version if there is one, and then those that the owner added. */
export function allScenes(stored: readonly StoredScene[]): Scene[] {
  const scenes = new Map<string, Scene>(STARTING_KEYS.map((key) => [key, { key, ...STARTING_SCENES[key] }]));
  for (const row of stored) {
    const { name, heading, tiles, ticker } = row;
    scenes.set(keyOfStored(row), { key: keyOfStored(row), name, heading, tiles, ticker });
  }
  return [...scenes.values()];
}
