import { Button, Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS, OWNERS } from '@/domain/account';
import type { DiaryFeed } from '@/domain/diary/feed';
import { DIARY_API, feedAddress } from '@/protocol/diary';
import { useWrite } from '@/records/useWrite';
import { useCall } from '@/store/endpoints';
import { useAppDispatch, useAppSelector, useMay, useRows } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { PersonChip } from '@/ui/people/PersonChip';
import { AskFirst } from '@/ui/request/AskFirst';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { Hint, Inline, Item, Items } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { Notice } from '@/ui/states/Notice';
import { RelativeTime } from '@/ui/time/Times';

function Feed({ feed }: { feed: DiaryFeed }): ReactNode {
  const [write] = useWrite();
  const revoke = (): Promise<boolean> =>
    write(
      { kind: 'delete', collection: 'diaryFeeds', record: feed.id },
      { label: 'Revoke a calendar feed', done: 'Revoked' },
    );
  const note = (
    <>
      {feed.everyone ? 'Everyone’s diary' : 'Own diary'}, made <RelativeTime at={feed.created} />
    </>
  );
  return (
    <Item title={<PersonChip id={feed.user} staff />} note={note}>
      <AskFirst
        question="Revoke this feed?"
        consequence="Its address stops working for good."
        action="Revoke it"
        onConfirm={revoke}
      >
        <Button danger>Revoke</Button>
      </AskFirst>
    </Item>
  );
}

export function FeedDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [me, isOwner, hasOwnDiary] = [useAppSelector(selectAccount)?.id, useMay(OWNERS), useMay(EDITORS)];
  const feeds = useRows({ collection: 'diaryFeeds', sort: ['created'], perPage: 200 }).rows ?? [];
  const revocable = feeds.filter(({ user }) => isOwner || user === me);
  const own = feeds.find(({ user }) => user === me);
  const [everyone, setEveryone] = useState(!hasOwnDiary);
  const [issue, issued] = useCall(DIARY_API.issueFeed);
  const dispatch = useAppDispatch();
  const server = dispatch((_, __, { gateway }) => gateway.serverUrl);
  return (
    <Dialog title="Calendar feed" onClose={onClose}>
      <p>
        Subscribe to your diary in Google Calendar, Outlook or Apple Calendar. The feed holds times and the
        names on people’s cards. It leaves out titles, places, notes and contacts.
      </p>
      {issued.data && issued.data.id === own?.id ? (
        <>
          <Copyable label="Address to subscribe to" text={feedAddress(server, issued.data.secret)} />
          <Notice tone="warning">It is shown only now. Anyone who has it can read the feed.</Notice>
        </>
      ) : (
        <>
          {hasOwnDiary && (
            <Checkbox checked={everyone} onChange={({ target }) => setEveryone(target.checked)}>
              Include everyone’s appointments and dates
            </Checkbox>
          )}
          <Inline>
            <Button type="primary" loading={issued.isLoading} onClick={() => void issue({ everyone })}>
              {own ? 'Make a new address' : 'Make an address'}
            </Button>
            {own && <Hint>The one that you have stops working.</Hint>}
          </Inline>
          <Outcome request={issued} />
        </>
      )}
      {revocable.length > 0 && (
        <Items>
          {revocable.map((feed) => (
            <Feed key={feed.id} feed={feed} />
          ))}
        </Items>
      )}
    </Dialog>
  );
}
