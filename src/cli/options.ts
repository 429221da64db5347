import { InvalidArgumentError, Option } from 'commander';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 8090;

export function numberFrom(min: number, max: number, kind: 'number' | 'whole number' = 'number') {
  return (text: string): number => {
    const value = text.trim() ? Number(text) : NaN;
    if (value >= min && value <= max && (kind === 'number' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${kind} from ${min} to ${max}.`);
  };
}

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
}

export const urlOption = (): Option =>
  new Option('--url <url>', 'the running server')
    .default(`http://${DEFAULT_HOST}:${DEFAULT_PORT}`)
    .argParser(webAddress);
