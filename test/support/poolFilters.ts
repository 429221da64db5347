import { poolConditions } from '@/domain/filters/poolConditions';
import { POOL_FIELDS, questionField } from '@/domain/filters/poolFields';
import { day } from './desk';
import { TIME_ZONE } from './timeZone';

export const QUESTIONS = [
  { name: 'Diet', type: 'choice' as const, options: ['Vegan', 'Any'] },
  { name: 'Pets', type: 'choices' as const, options: ['Cat', 'Dog', 'Catfish', '50%|50%'] },
  { name: 'Siblings', type: 'number' as const, options: [] },
  { name: 'Single "since"', type: 'date' as const, options: [] },
  { name: 'Dream', type: 'longText' as const, options: [] },
];

export const FIELDS = [...POOL_FIELDS, ...QUESTIONS.map(questionField)];

/** The conditions that the screens send for these parameters of a URL. */
export const whereFor = (filters: Record<string, string>) =>
  Object.entries(filters).flatMap(([key, value]) => {
    const field = FIELDS.find((one) => one.key === key)!;
    const conditions = poolConditions(field, value, { today: day(), timeZone: TIME_ZONE });
    if (conditions.length === 0) throw new Error(`${key}=${value} asks nothing`);
    return conditions;
  });
