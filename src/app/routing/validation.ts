import { ID_PATTERN } from '@/domain/ids';

const PAGE_NUMBER = /^[1-9]\d{0,6}$/;

export const isListAddress = (parameters: URLSearchParams): boolean =>
  ['open', 'for', 'with'].flatMap((name) => parameters.getAll(name)).every((id) => ID_PATTERN.test(id)) &&
  parameters.getAll('page').every((page) => PAGE_NUMBER.test(page));

export const isDeckAddress = (parameters: URLSearchParams): boolean =>
  ID_PATTERN.test(parameters.get('profile') ?? '');

export const isPersonAddress = (parameters: URLSearchParams): boolean =>
  ID_PATTERN.test(parameters.get('id') ?? '');
