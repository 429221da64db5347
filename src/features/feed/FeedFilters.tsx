import { Button, Select, TreeSelect } from 'antd';
import type { ReactNode } from 'react';
import type { EventFilter } from '@/domain/eventFilter';
import { capitalise } from '@/domain/text';
import { usePerson, useRows } from '@/store/hooks';
import { fieldWords } from '@/ui/events/fieldWords';
import { navigate } from '@/ui/navigation/navigate';
import { formatCount } from '@/ui/numbers';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { Tag } from '@/ui/tags/Tag';
import { FILTERABLE, typesOf } from './eventTypes';
import styles from './Feed.module.css';
import { feedLink, isFiltered } from './feedAddress';

const TYPE_TREE = FILTERABLE.map((collection) => ({
  value: collection,
  title: capitalise(fieldWords(collection)),
  children: typesOf(collection).map((type) => ({ value: type, title: capitalise(fieldWords(type)) })),
}));

/** The tree gives a whole branch as its collection's name. */
const typesIn = (chosen: string): string[] =>
  TYPE_TREE.find(({ value }) => value === chosen)?.children.map(({ value }) => value) ?? [chosen];

const STAFF_LISTED = 200;

export function FeedFilters({ filter }: { filter: EventFilter }): ReactNode {
  const { rows: staff } = useRows({ collection: 'users', sort: ['name'], perPage: STAFF_LISTED });
  const actorName = usePerson(filter.actor ?? '')?.name;
  const change = (part: EventFilter): void => navigate(feedLink({ ...filter, ...part }));
  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      <TreeSelect<string[]>
        aria-label="Type of event"
        placeholder="Any type"
        treeData={TYPE_TREE}
        value={[...(filter.types ?? [])]}
        onChange={(chosen) => change({ types: chosen.flatMap(typesIn) })}
        treeCheckable
        showCheckedStrategy={TreeSelect.SHOW_PARENT}
        showSearch={{ treeNodeFilterProp: 'title' }}
        maxTagCount="responsive"
        maxTagPlaceholder={(hidden) => formatCount(hidden.length, 'type')}
        allowClear
      />
      <PersonPicker
        aria-label="Person"
        placeholder="About anyone"
        value={filter.person ?? ''}
        onChange={(person) => change({ person })}
      />
      <Select<string>
        aria-label="Done by"
        placeholder="Done by anyone"
        options={staff?.map(({ id, name, username }) => ({ value: id, label: name || username }))}
        value={filter.actor}
        labelRender={() => (actorName === null ? 'Former colleague' : actorName)}
        onChange={(actor) => change({ actor })}
        showSearch={{ optionFilterProp: 'label' }}
        allowClear
      />
      {filter.batch && <Tag tone="info">One import</Tag>}
      {isFiltered(filter) && (
        <Button type="text" onClick={() => navigate(feedLink({}))}>
          Clear filters
        </Button>
      )}
    </div>
  );
}
