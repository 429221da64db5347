export const LISTED_FIELDS = ['tags', 'interests', 'languages'] as const;
export const WORDED_FIELDS = ['city', 'education', 'religion'] as const;

export type VocabularyField = (typeof LISTED_FIELDS)[number] | (typeof WORDED_FIELDS)[number];

/** The answers that this agency's profiles really hold, most common first. */
export interface Vocabulary {
  fields: Partial<Record<VocabularyField, string[]>>;
  /** Every key in `custom`, with the answers that several people share. */
  custom: Record<string, string[]>;
}
