import { filter, ignoreElements, map, merge, Observable, switchMap, tap } from 'rxjs';
import { holdLock, type TabChannel, openChannel } from '@/device/tabs';
import type { Failure } from '@/domain/failure';
import type { Doorbell, Ring } from './doorbell';

type Message = 'who follows?' | 'following' | { ring: Ring } | { lost: Failure };

function lead(own: Doorbell, channel: TabChannel<Message>): Doorbell {
  let listening = false;
  // Most tabs are alone, and need not copy each page for nobody.
  let isFollowed = false;
  channel.post('who follows?');
  const welcome = channel.messages.pipe(
    filter((message) => message === 'following'),
    tap(() => {
      isFollowed = true;
      if (listening) channel.post({ ring: undefined });
    }),
    ignoreElements(),
  );
  const relay = own.pipe(
    tap({
      next: (ring) => {
        listening = true;
        if (isFollowed) channel.post({ ring });
      },
      error: (lost: Failure) => channel.post({ lost }),
    }),
  );
  return merge(welcome, relay);
}

function follow(channel: TabChannel<Message>): Doorbell {
  channel.post('following');
  return channel.messages.pipe(
    tap((message) => message === 'who follows?' && channel.post('following')),
    filter((message) => typeof message !== 'string'),
    map((message) => {
      if ('lost' in message) throw message.lost;
      return message.ring;
    }),
  );
}

/**
 * One stream for all the tabs of a browser. HTTP/1.1 allows six connections to a host, so a stream each
 * would hang every request from the sixth window on. The tab with the lock listens and passes rings on;
 * when it goes, the next takes over, and its first ring makes everyone pull what happened in between.
 */
export const shareAcrossTabs = (name: string, own: Doorbell): Doorbell =>
  new Observable((subscriber) => {
    const channel = openChannel<Message>(name);
    subscriber.add(
      holdLock(name)
        .pipe(switchMap((held) => (held ? lead(own, channel) : follow(channel))))
        .subscribe(subscriber),
    );
    return () => channel.close();
  });
