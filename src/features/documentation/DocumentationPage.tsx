import SearchOutlined from '@ant-design/icons/SearchOutlined';
import { Button, Input } from 'antd';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { type Article, ARTICLE_PARAMETER, articleLink } from '@/protocol/payloads';
import { useManualQuery } from '@/store/requests/payloads';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { navigate } from '@/ui/navigation/navigate';
import { type Entry, SideContents } from '@/ui/navigation/SideContents';
import { Empty, Failed, Loading } from '@/ui/states/States';
import { ArticleView } from './ArticleView';
import styles from './Documentation.module.css';
import { searchManual, termsOf } from './searchManual';
import { SearchResults } from './SearchResults';

const LONGEST_SEARCH = 100;

const STYLE_GUIDE = { title: 'Components', entries: [{ label: 'Style guide', href: '/demo/blocks' }] };

/** Every page, and under the open one its headings. */
const entriesOf = (articles: readonly Article[], open?: Article): Entry[] =>
  articles.flatMap((article) => [
    { label: article.title, href: articleLink(article.name), current: article === open },
    ...(article === open ? article.sections : [])
      .filter(({ depth }) => depth === 2)
      .map(({ id, title }) => ({ label: title, href: articleLink(article.name, id), minor: true })),
  ]);

const groupsOf = (articles: readonly Article[], open?: Article): { title: string; entries: Entry[] }[] =>
  [...new Set(articles.map(({ group }) => group))].map((title) => ({
    title,
    entries: entriesOf(
      articles.filter(({ group }) => group === title),
      open,
    ),
  }));

function Manual({ articles }: { articles: readonly Article[] }): ReactNode {
  const asked = useSearchParams()[0].get(ARTICLE_PARAMETER);
  const place = asked ? articles.findIndex(({ name }) => name === asked) : 0;
  const article = articles[place];
  const [typed, setTyped] = useState('');
  const terms = termsOf(typed);
  const hits = terms.length > 0 ? searchManual(articles, terms) : undefined;

  function openBestHit(): void {
    if (!hits?.[0]) return;
    navigate(articleLink(hits[0].article.name, hits[0].section.id));
    setTyped('');
  }
  const endSearchOnLink = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('a')) setTyped('');
  };

  const search = (
    <Input
      aria-label="Search the manual"
      placeholder="Search the manual"
      prefix={<SearchOutlined aria-hidden />}
      allowClear
      maxLength={LONGEST_SEARCH}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onPressEnter={openBestHit}
      onKeyDown={({ key }) => key === 'Escape' && setTyped('')}
    />
  );
  return (
    <div className={styles.manual} onClick={endSearchOnLink}>
      <SideContents label="Manual" top={search} groups={[...groupsOf(articles, article), STYLE_GUIDE]}>
        {hits && <SearchResults hits={hits} terms={terms} />}
        {!hits && article && (
          <ArticleView article={article} previous={articles[place - 1]} next={articles[place + 1]} />
        )}
        {!hits && !article && (
          <Empty
            title="The manual has no such page"
            action={<LinkButton href="/documentation">Go to the first page</LinkButton>}
          >
            It may have been renamed. Try the search.
          </Empty>
        )}
      </SideContents>
    </div>
  );
}

export default function DocumentationPage(): ReactNode {
  const { data: articles, error, refetch } = useManualQuery();
  if (articles) return <Manual articles={articles} />;
  if (!error) return <Loading />;
  const retry = <Button onClick={() => void refetch()}>Try again</Button>;
  return <Failed title="The manual could not be loaded" message={error.message ?? ''} action={retry} />;
}
