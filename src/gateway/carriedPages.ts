import type { Cursor } from '@/domain/event';
import type { EventsPage } from '@/protocol/log';

/** If more than these pile up behind a slow pull, the oldest are dropped, and pulled instead. */
const MOST_WAITING = 200;

/** The pages that the stream has brought, until it is their turn. They can overtake each other, and a pull. */
export class CarriedPages {
  private waiting: EventsPage[] = [];

  add(page: EventsPage): void {
    this.waiting = [...this.waiting.slice(-MOST_WAITING), page];
  }

  get areWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** The events that directly follow the cursor on its own history, if a page has them. */
  take({ seq, tag }: Cursor): EventsPage | undefined {
    this.waiting = this.waiting.filter(({ events }) => (events.at(-1)?.seq ?? 0) > seq);
    for (const page of this.waiting) {
      const known = [page.after, ...page.events].findIndex((place) => place.seq === seq && place.tag === tag);
      if (known >= 0) return { ...page, events: page.events.slice(known) };
    }
    return undefined;
  }

  /** For when a pull begins, which brings all that they hold. */
  clear(): void {
    this.waiting = [];
  }
}
