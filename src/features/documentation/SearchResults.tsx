import SearchOutlined from '@ant-design/icons/SearchOutlined';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { articleLink } from '@/protocol/payloads';
import { formatCount } from '@/ui/numbers';
import { Empty } from '@/ui/states/States';
import styles from './Documentation.module.css';
import { type Hit, holdsAny } from './searchManual';

function Marked({ text, terms }: { text: string; terms: readonly string[] }): ReactNode {
  return text
    .split(' ')
    .map((word, index) => (
      <Fragment key={index}>{holdsAny(word, terms) ? <mark>{word}</mark> : word} </Fragment>
    ));
}

export function SearchResults({
  hits,
  terms,
}: {
  hits: readonly Hit[];
  terms: readonly string[];
}): ReactNode {
  return (
    <div className={styles.article}>
      <h1>Search</h1>
      <p role="status" className={styles.count}>
        {formatCount(hits.length, 'section')} found
      </p>
      {hits.length === 0 && (
        <Empty title="The manual has nothing on that" icon={<SearchOutlined />}>
          Try fewer words, or the beginning of one.
        </Empty>
      )}
      <ul className={styles.hits} aria-label="Results">
        {hits.map(({ article, section, excerpt }) => (
          <li key={`${article.name}#${section.id}`}>
            <Link href={articleLink(article.name, section.id)}>
              <small>{article.title}</small>
              <strong>
                <Marked text={section.title} terms={terms} />
              </strong>
              <span>
                <Marked text={excerpt} terms={terms} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
