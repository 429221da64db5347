import type { CustomField, Section } from '@/domain/customField';

type Sections = readonly Section<CustomField>[];

const swapped = <Item>(items: readonly Item[], index: number, other: number): Item[] =>
  items.with(index, items[other] as Item).with(other, items[index] as Item);

const allOf = (sections: Sections): CustomField[] => sections.flatMap(({ questions }) => questions);

/** All the questions, in their order after a section has moved one place. */
export const withSectionMoved = (sections: Sections, index: number, by: number): CustomField[] =>
  allOf(swapped(sections, index, index + by));

/** The same for a question within its section. */
export const withQuestionMoved = (
  sections: Sections,
  name: string,
  index: number,
  by: number,
): CustomField[] =>
  sections.flatMap((section) =>
    section.name === name ? swapped(section.questions, index, index + by) : section.questions,
  );
