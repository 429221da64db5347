import { ANSWER_RULES, COVER_RULES, type JoinRequest, type OpenForm } from '@/domain/applications';
import { newId } from '@/domain/ids';
import { LONGEST_SOURCE } from '@/domain/leads/lead';
import { asksSomething } from '@/domain/suggestions/checks';
import { emptyValues } from '@/domain/validation/rules';
import type { JoinUpload } from '@/protocol/applications';
import { photoFile } from '@/ui/people/PhotosInput';

/** What the link says, or else the site that it was on, or that the form is embedded in. */
function sourceOfVisit(): string {
  const query = new URLSearchParams(location.search);
  const site = document.referrer && new URL(document.referrer).host;
  const source = query.get('source') ?? query.get('utm_source') ?? (site === location.host ? '' : site);
  return source.slice(0, LONGEST_SOURCE);
}

export const emptyDraft = (): JoinRequest =>
  ({
    ...emptyValues(ANSWER_RULES),
    ...emptyValues(COVER_RULES),
    id: newId(),
    source: sourceOfVisit(),
    matchmaking: false,
    sharing: false,
  }) as JoinRequest;

/** A draft may hold the answer to a question that is no longer asked. */
export function requestOf(
  draft: JoinRequest,
  photos: readonly string[],
  { questions }: OpenForm,
): JoinRequest | JoinUpload {
  const answers = Object.entries(draft.custom).filter(([name]) =>
    questions.some((question) => question.name === name),
  );
  const request = {
    ...draft,
    custom: Object.fromEntries(answers),
    preferences: draft.preferences.filter(asksSomething),
  };
  return photos.length > 0
    ? { application: JSON.stringify(request), photos: photos.map(photoFile) }
    : request;
}
