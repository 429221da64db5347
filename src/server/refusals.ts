import type { Problems } from '@/domain/validation/rules';
import defer * as validation from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { CONFLICT } from '@/domain/write';
import { pb } from './pocketbase';

/** Ends the request with this status. Inside a transaction, it also undoes all that was written. */
export function refuse(status: number, message: string, data?: object): never {
  throw new pb.ApiError(status, message, data);
}

/** Answers 400 with the field and the reason for each problem, in PocketBase's own error shape. */
export function refuseFields(problems: Problems): never {
  const entries = Object.entries(problems);
  const data = entries.map(
    ([field, reason]) => [field, new pb.ValidationError('validation_refused', reason)] as const,
  );
  const [field, reason] = entries[0] ?? [];
  const others = entries.length > 1 ? ` (and ${entries.length - 1} more)` : '';
  return refuse(400, `Refused ${field}${others}: ${reason}`, Object.fromEntries(data));
}

export function refuseAny(problems: Problems): void {
  if (validation.hasProblems(problems)) refuseFields(problems);
}

/** Answers 409 with the value that each field has now. */
export function refuseConflict(current: Values): never {
  const data = Object.entries(current).map(([field, value]) => {
    const error = new pb.ValidationError(CONFLICT, 'Someone else changed this meanwhile.');
    return [field, error.setParams({ current: value })] as const;
  });
  return refuse(409, 'Someone else changed the same field meanwhile.', Object.fromEntries(data));
}
