import { fieldErrorsOf, isFailure } from '@/domain/failure';
import type { RequestState } from '@/ui/request/RequestForm';

/** The server's summary of refused fields names them as a program does. Their reasons are shown anyway. */
export function forClient(request: RequestState): RequestState {
  const { error } = request;
  const isMistyped = isFailure(error) && Object.keys(fieldErrorsOf(error)).length > 0;
  return isMistyped ? { ...request, error: { ...error, message: 'This was not sent.' } } : request;
}
