import { App } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Samples } from '@/features/demo/samples/Samples';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { SideContents } from '@/ui/navigation/SideContents';
import { Stack } from '@/ui/request/Layouts';
import { Tag } from '@/ui/tags/Tag';
import { CONTENTS } from './contents';
import styles from './Guide.module.css';

/** The frame of every page of the style guide. It finds the page's title by the address. */
export function Guide({ children }: { children: ReactNode }): ReactNode {
  const [address] = useLocation();
  const isOpen = (path: string): boolean => `${address}/`.startsWith(`/demo/${path}/`);
  const [, title = '', description] =
    Object.values(CONTENTS)
      .flat()
      .find(([path]) => isOpen(path)) ?? [];
  const groups = Object.entries(CONTENTS).map(([group, pages]) => ({
    title: group,
    entries: pages.map(([path, label]) => ({ label, href: `/demo/${path}`, current: isOpen(path) })),
  }));
  return (
    <SideContents label="Style guide" groups={groups}>
      <App component={false}>
        <Samples>
          <Page title={title} description={description} actions={<Tag>Samples: nothing is sent</Tag>}>
            {children}
          </Page>
        </Samples>
      </App>
    </SideContents>
  );
}

interface ExampleProps extends Omit<ComponentProps<typeof Panel>, 'aside'> {
  /** The components to look for in `src/ui` or in antd. */
  uses: string;
}

export function Example({ uses, children, ...panel }: ExampleProps): ReactNode {
  return (
    <Panel {...panel} aside={<code className={styles.uses}>{uses}</code>}>
      {panel.flush ? children : <Stack>{children}</Stack>}
    </Panel>
  );
}

/** Confirms a sample's action, in the place where the product would have saved it. */
export function useSay(): (words: ReactNode) => void {
  const { message } = App.useApp();
  return (words) => void message.success(words);
}
