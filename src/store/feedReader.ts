// A bounded, gapless stretch of the filtered log. New events come from the store's ring; whatever the ring
// cannot answer (older events, a gap, an import's counts) is asked of the server, one request at a time.
import { type Cursor, LOG_START, type LogEvent } from '@/domain/event';
import { type EventFilter, foldsImports, matches } from '@/domain/eventFilter';
import type { Failure } from '@/domain/failure';
import { MERGED } from '@/domain/privacy/records';
import type { CountRequest, HistoryCount, HistoryPage, HistoryRequest } from '@/protocol/feed';

export interface HistorySource {
  page(request: HistoryRequest): Promise<HistoryPage>;
  count(request: CountRequest): Promise<HistoryCount>;
}

export interface ReadingOptions {
  filter: EventFilter;
  /** Whether an import is one line. */
  fold: boolean;
  /** The most events that are kept; paging past it drops those at the other end. */
  capacity: number;
}

export interface Reading {
  /** Newest first. */
  events: readonly LogEvent[];
  imports: HistoryPage['imports'];
  /** The log is shown as if it ended here. Null until the store has a snapshot. */
  end: Cursor | null;
  hasOlder: boolean;
  /** Between `events` and `end`, after a jump or a long scroll. */
  hasNewer: boolean;
  /** The matching events after `end`. */
  waiting: number;
  /** Counts the times that `events` was replaced while held: by a jump, or after a restore. */
  landings: number;
  loading: boolean;
  failure?: Failure;
}

type Move = 'older' | 'newer' | { at: number };

const UNREAD: Reading = {
  events: [],
  imports: {},
  end: null,
  hasOlder: true,
  hasNewer: false,
  waiting: 0,
  landings: 0,
  loading: false,
};

const headOf = (ring: readonly LogEvent[]): Cursor => ring[0] ?? LOG_START;

/** The ring's events after the cursor; undefined when it does not reach back to it, or is of another history. */
function eventsSince({ seq, tag }: Cursor, ring: readonly LogEvent[]): LogEvent[] | undefined {
  const count = headOf(ring).seq - seq;
  const follows = seq === 0 ? count === ring.length : ring[count]?.tag === tag;
  return follows ? ring.slice(0, count) : undefined;
}

export class FeedReader {
  private reading = UNREAD;
  private ring: readonly LogEvent[] = [];
  /** `waiting` is exact up to here. */
  private counted = LOG_START;
  private hasRing = false;
  private held = false;
  private move?: Move;
  private readonly listeners = new Set<() => void>();
  private readonly fold: boolean;

  constructor(
    private readonly source: HistorySource,
    private readonly options: ReadingOptions,
  ) {
    this.fold = options.fold && foldsImports(options.filter);
  }

  readonly current = (): Reading => this.reading;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Takes the latest events, newest first. */
  see(ring: readonly LogEvent[]): void {
    this.ring = ring;
    this.hasRing = true;
    if (!this.reading.end) this.startFromRing();
    this.work();
  }

  /** Before the first `see`: holds at another reader's `end`, so that a pause outlives a change of filter. */
  holdAt(end: Cursor): void {
    this.held = true;
    this.show([], { end });
  }

  /** While held, new events are only counted. Letting go returns to the newest. */
  hold(held: boolean): void {
    this.held = held;
    this.work();
  }

  readonly loadOlder = (): void => this.ask('older');

  readonly loadNewer = (): void => this.ask('newer');

  readonly jumpTo = (at: number): void => {
    this.held = true;
    this.ask({ at });
  };

  readonly retry = (): void => this.work();

  private ask(move: Move): void {
    const isPossible = move === 'older' ? this.reading.hasOlder : move !== 'newer' || this.reading.hasNewer;
    // Paging never takes the place of a jump that is still to be made.
    if (!isPossible || (typeof this.move === 'object' && typeof move !== 'object')) return;
    this.move = move;
    this.work();
  }

  private update(change: Partial<Reading>): void {
    this.reading = { ...this.reading, ...change };
    for (const listener of this.listeners) listener();
  }

  private matching(events: readonly LogEvent[]): LogEvent[] {
    return events.filter((event) => matches(this.options.filter, event));
  }

  private readonly isFolded = (event: LogEvent): boolean => this.fold && event.batch !== '';

  /** Only the server knows an import's counts, and which events before a merge were the twin's. */
  private readonly needsServer = (event: LogEvent): boolean =>
    this.isFolded(event) || (event.type === MERGED && Boolean(this.options.filter.person));

  /** Shows what the store holds at once, which also works without a connection. */
  private startFromRing(): void {
    const events = this.matching(this.ring);
    const cut = events.findIndex(this.needsServer);
    const shown = cut < 0 ? events : events.slice(0, cut);
    const hasOlder = cut >= 0 || headOf(this.ring).seq > this.ring.length;
    this.show(shown, { end: headOf(this.ring), hasOlder });
  }

  /** Keeps the newest events that fit, or with `keep: 'oldest'` the oldest. */
  private show(all: readonly LogEvent[], change: Partial<Reading>, keep = 'newest'): void {
    const { capacity } = this.options;
    const events = keep === 'newest' ? all.slice(0, capacity) : all.slice(-capacity);
    const dropped = all.length > capacity && { [keep === 'newest' ? 'hasOlder' : 'hasNewer']: true };
    const known = { ...this.reading.imports, ...change.imports };
    const tallies = events.filter(this.isFolded).map(({ batch }) => [batch, known[batch] ?? {}] as const);
    if (change.end) this.counted = change.end;
    const caughtUp = change.end && { waiting: 0, hasNewer: false };
    this.update({ ...caughtUp, ...change, ...dropped, events, imports: Object.fromEntries(tallies) });
  }

  private work(): void {
    if (this.reading.loading || !this.reading.end || !this.hasRing) return;
    const request = this.keepUp(this.reading.end) ?? this.makeMove(this.reading.end);
    if (!request) return;
    this.update({ loading: true });
    request.then(
      () => {
        this.update({ loading: false, failure: undefined });
        this.work();
      },
      // The next event, or `retry`, tries again.
      (failure: Failure) => this.update({ loading: false, failure }),
    );
  }

  /** Deals with new events, and gives the request for them if the ring is not enough. */
  private keepUp(end: Cursor): Promise<void> | undefined {
    const news = eventsSince(this.held ? this.counted : end, this.ring);
    if (!news) return this.held ? this.countWaiting() : this.loadNewest();
    const wanted = this.matching(news);
    const head = headOf(this.ring);
    if (this.held) {
      this.counted = head;
      if (wanted.length > 0) this.update({ waiting: this.reading.waiting + wanted.length });
    } else if (this.reading.hasNewer || wanted.some(this.needsServer)) return this.loadNewest();
    else if (news.length > 0) this.show([...wanted, ...this.reading.events], { end: head });
    return undefined;
  }

  private page(request: HistoryRequest): Promise<HistoryPage> {
    return this.source.page({ ...this.options.filter, fold: this.fold, ...request });
  }

  private async loadNewest(afresh = false): Promise<void> {
    const end = headOf(this.ring);
    const { events, imports, hasMore } = await this.page({ upTo: end.seq });
    // Held meanwhile: nothing may move under the reader's eyes.
    if (this.held && !afresh) return;
    const landings = this.reading.landings + (afresh ? 1 : 0);
    this.show(events, { end, imports, hasOlder: hasMore, landings });
  }

  private async countWaiting(): Promise<void> {
    const head = headOf(this.ring);
    const { seq: after, tag } = this.counted;
    const { count, reset } = await this.source.count({ ...this.options.filter, after, tag, upTo: head.seq });
    if (reset) return this.loadNewest(true);
    this.counted = head;
    this.update({ waiting: this.reading.waiting + count });
  }

  private makeMove({ seq: upTo }: Cursor): Promise<void> | undefined {
    const { move } = this;
    const { events, hasOlder, hasNewer } = this.reading;
    const request = async (where: HistoryRequest, apply: (page: HistoryPage) => void): Promise<void> => {
      const page = await this.page({ upTo, ...where });
      if (this.move === move) this.move = undefined;
      apply(page);
    };
    if (typeof move === 'object') {
      // The time may lie among the events that wait, so a jump takes those in.
      const end = headOf(this.ring);
      return request({ ...move, upTo: end.seq }, (page) => this.showJump(page, end));
    }
    if (move === 'older' && hasOlder) {
      return request({ before: events.at(-1)?.seq }, ({ imports, hasMore, ...page }) =>
        this.show([...events, ...page.events], { imports, hasOlder: hasMore }, 'oldest'),
      );
    }
    if (move === 'newer' && hasNewer) {
      return request({ after: events[0]?.seq ?? 0 }, ({ imports, hasMore, ...page }) =>
        this.show([...page.events, ...events], { imports, hasNewer: hasMore }),
      );
    }
    this.move = undefined;
    return undefined;
  }

  private showJump({ events, imports, hasMore }: HistoryPage, end: Cursor): void {
    this.show(events, {
      end,
      imports,
      hasOlder: hasMore,
      hasNewer: true,
      landings: this.reading.landings + 1,
    });
  }
}
