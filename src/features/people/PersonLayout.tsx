import type { ComponentType, ReactNode } from 'react';
import type { Role } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { nameOf, type Profile } from '@/domain/profile';
import { Highlights } from '@/records/people/Highlights';
import { Identity } from '@/records/people/Identity';
import { useContract } from '@/records/people/queries';
import { useAllowed } from '@/store/hooks';
import { personLink } from '@/ui/navigation/links';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { Composer } from './Composer';
import { LastNote } from './LastNote';
import styles from './People.module.css';
import { PersonActions } from './PersonActions';
import { Timeline } from './timeline/Timeline';

/** A part of the page. It draws nothing when it has nothing to say about this person. */
export type PersonPart = ComponentType<{ profile: Profile }>;

/** `key` names it in the address, as `show`. One with `OfContract` is there only for customers. */
export type PersonTab = { key: string; label: string; roles?: readonly Role[] } & (
  { Tab: ComponentType<{ row: Profile }> } | { OfContract: ComponentType<{ row: Customer }> }
);

export interface PersonParts {
  /** What is known of them, at the side. */
  Details: PersonPart;
  /** What is going on, beside the timeline. */
  sections: readonly PersonPart[];
  tabs: readonly PersonTab[];
}

interface Props extends PersonParts {
  profile: Profile;
  show: string | null;
}

export function PersonLayout({ profile, show, Details, sections, tabs }: Props): ReactNode {
  const contract = useContract(profile.id);
  const offered = useAllowed(tabs).filter((tab) => 'Tab' in tab || contract);
  const open = offered.find(({ key }) => key === show);
  const links = [{ key: undefined, label: 'Overview' }, ...offered].map(({ key, label }) => ({
    label,
    href: personLink(profile.id, key),
    current: key === open?.key,
  }));
  return (
    <div className={styles.page}>
      <header className={styles.identity}>
        <Identity profile={profile}>
          <h1>
            <bdi>{nameOf(profile)}</bdi>
          </h1>
        </Identity>
      </header>
      <div className={styles.main}>
        <div className={styles.toolbar}>
          <LinkTabs label="Parts of the page" tabs={links} />
          <PersonActions profile={profile} />
        </div>
        {open ? (
          <div key={open.key} className={styles.tab}>
            {'Tab' in open ? <open.Tab row={profile} /> : contract && <open.OfContract row={contract} />}
          </div>
        ) : (
          <div className={styles.overview}>
            <div className={styles.highlights}>
              <Highlights profile={profile} />
            </div>
            <div className={styles.log}>
              <Composer profile={profile} />
              <LastNote person={profile.id} />
            </div>
            <div className={styles.work} tabIndex={0}>
              {sections.map((Part, index) => (
                <Part key={index} profile={profile} />
              ))}
            </div>
            <div className={styles.timeline} tabIndex={0}>
              <Timeline profile={profile} />
            </div>
          </div>
        )}
      </div>
      <div className={styles.details} tabIndex={0}>
        <Details profile={profile} />
      </div>
    </div>
  );
}
