import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Samples } from '@/features/demo/samples/Samples';
import type { Section } from '@/protocol/payloads';
import { useAppSelector } from '@/store/hooks';
import { useLandingQuery } from '@/store/requests/payloads';
import { selectAccount } from '@/store/selectors';
import { BrandImage, Wordmark } from '@/ui/brand/Brand';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { Prose } from '@/ui/prose/Prose';
import { Inline } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { ILLUSTRATIONS } from './Illustrations';
import styles from './LandingPage.module.css';

function Words({
  section: { title, depth, html },
  children,
}: {
  section: Section;
  children?: ReactNode;
}): ReactNode {
  const Heading = depth === 1 ? 'h1' : 'h2';
  return (
    <div className={styles.words}>
      <Heading>{title}</Heading>
      <Prose html={html} />
      {children}
    </div>
  );
}

function WayIn({ size }: { size?: 'large' }): ReactNode {
  const account = useAppSelector(selectAccount);
  return (
    <LinkButton href={account ? '/' : '/login'} type={size && 'primary'} size={size}>
      {account ? 'Open Matchdeck' : 'Sign in'}
    </LinkButton>
  );
}

/** The first section opens the page and the last closes it. Of the rest, those with no picture are cards. */
function Story({ sections: [opening, ...rest] }: { sections: Section[] }): ReactNode {
  const closing = rest.at(-1);
  if (!opening || !closing) return null;
  return (
    <Samples>
      <section className={styles.opening}>
        <Words section={opening}>
          <Inline>
            <WayIn size="large" />
            <LinkButton href="/documentation" size="large">
              Read the manual
            </LinkButton>
          </Inline>
        </Words>
        <BrandImage />
      </section>
      {rest.slice(0, ILLUSTRATIONS.length).map((section, place) => (
        <section key={section.id} className={styles.feature}>
          <Words section={section} />
          {ILLUSTRATIONS[place]}
        </section>
      ))}
      <section className={styles.cards}>
        {rest.slice(ILLUSTRATIONS.length, -1).map((section) => (
          <Words key={section.id} section={section} />
        ))}
      </section>
      <section className={styles.closing}>
        <Words section={closing} />
      </section>
    </Samples>
  );
}

export default function LandingPage(): ReactNode {
  return (
    <div className={styles.landing}>
      <header className={styles.bar}>
        <Wordmark />
        <WayIn />
      </header>
      <Loaded query={useLandingQuery()}>{({ sections }) => <Story sections={sections} />}</Loaded>
      <footer className={styles.bar}>
        <Wordmark />
        <nav aria-label="More">
          <Link href="/documentation">Manual</Link>
          <Link href="/demo/blocks">Style guide</Link>
        </nav>
      </footer>
    </div>
  );
}
