import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { type Article, articleLink } from '@/protocol/payloads';
import { Prose } from '@/ui/prose/Prose';
import styles from './Documentation.module.css';

interface Props {
  article: Article;
  previous?: Article;
  next?: Article;
}

const currentFragment = (): string => location.hash;

export function ArticleView({ article, previous, next }: Props): ReactNode {
  const fragment = useLocationProperty(currentFragment);
  const frame = useRef<HTMLElement>(null);
  // The browser goes to a fragment only when it loads a document, and this text arrives later.
  useLayoutEffect(() => {
    const headings = [...(frame.current?.querySelectorAll<HTMLElement>('[id]:not(h1)') ?? [])];
    const wanted = headings.find(({ id }) => `#${encodeURIComponent(id)}` === fragment);
    if (wanted) wanted.scrollIntoView();
    else frame.current?.closest('main')?.scrollTo(0, 0);
    wanted?.focus({ preventScroll: true });
  }, [article, fragment]);

  return (
    <article ref={frame} className={styles.article}>
      {article.sections.map(({ id, title, depth, html }) => {
        const Heading = `h${depth}` as 'h2';
        return (
          <section key={`${article.name}#${id}`}>
            <Heading id={id} tabIndex={-1}>
              <Link href={articleLink(article.name, id)}>{title}</Link>
            </Heading>
            <Prose html={html} />
          </section>
        );
      })}
      <nav className={styles.neighbours} aria-label="Previous and next page">
        {Object.entries({ Previous: previous, Next: next }).map(
          ([side, neighbour]) =>
            neighbour && (
              <Link key={side} href={articleLink(neighbour.name)} data-side={side}>
                <small>{side}</small> {neighbour.title}
              </Link>
            ),
        )}
      </nav>
    </article>
  );
}
