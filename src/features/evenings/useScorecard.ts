// A guest's phone has no account and so no outbox. It keeps its card and its unsent answers by itself.
import { useEffect, useState } from 'react';
import { type Failure, isFailure } from '@/domain/failure';
import { type Id, newId } from '@/domain/ids';
import { SECOND_MS } from '@/domain/time';
import { EVENING_BELL, EVENINGS_API, type Score, type Scorecard } from '@/protocol/evenings';
import { DEAD_LINK_STATUS } from '@/protocol/links';
import { useReply } from '@/store/endpoints';
import { useAppDispatch } from '@/store/hooks';
import { NOTHING, readKept, writeKept } from './keptCard';
import { type Marks, notYetOn, TIMEOUT_MS, withMark } from './marks';

const POLL_MS = 15 * SECOND_MS;
const TYPING_PAUSE_MS = 300;
const RETRY_MS = 2 * SECOND_MS;

const page = newId();
let lastTurn = 0;

/** Counts the changes to any evening, and the times that the stream came back. */
function useRings(): number {
  const dispatch = useAppDispatch();
  const [rings, setRings] = useState(0);
  useEffect(
    () =>
      dispatch((_, __, { gateway }) =>
        gateway.listen(`${EVENING_BELL.collection}/${EVENING_BELL.id}`, () => setRings((count) => count + 1)),
      ),
    [dispatch],
  );
  return rings;
}

export interface OwnCard {
  card?: Scorecard;
  clockOffsetMs: number;
  isDead: boolean;
  /** The server could not be reached at the last try. */
  isOffline: boolean;
  unsent: number;
  refusal?: string;
  mark(score: Score): void;
}

export function useScorecard(secret: string): OwnCard {
  const dispatch = useAppDispatch();
  const [kept, change] = useState(() => readKept(secret));
  useEffect(() => writeKept(secret, kept), [secret, kept]);
  const [failure, setFailure] = useState<{ message: string; isFinal: boolean }>();
  const { data, error } = useReply(
    EVENINGS_API.scorecard,
    { secret },
    { asOf: useRings(), pollingInterval: POLL_MS, timeoutMs: TIMEOUT_MS },
  );
  const isDead = isFailure(error) && error.status === DEAD_LINK_STATUS;
  useEffect(() => {
    if (isDead) change(() => NOTHING);
    else if (data)
      change(({ marks }) => ({
        card: data,
        clockOffsetMs: data.now - Date.now(),
        marks: notYetOn(data, marks),
      }));
  }, [data, isDead, change]);

  // One request at a time, and each numbered, so that a changed answer is never undone by the one that it replaces.
  const [isSending, setSending] = useState(false);
  const unsent = Object.entries(kept.marks).filter(([, { sentAt }]) => !sentAt);
  const [seat, next] = unsent[0] ?? [];
  const waitMs = failure?.isFinal === false ? RETRY_MS : TYPING_PAUSE_MS;
  useEffect(() => {
    if (!seat || !next || isSending) return undefined;
    const replace = (mark: (sentAt: number) => Marks[Id]): void =>
      change((now) =>
        now.marks[seat] === next
          ? { ...now, marks: { ...now.marks, [seat]: mark(Date.now() + now.clockOffsetMs) } }
          : now,
      );
    async function send(score: Score): Promise<void> {
      setSending(true);
      const request = { secret, ...score, page, turn: (lastTurn += 1) };
      try {
        await dispatch((_, __, { gateway }) =>
          gateway.call(EVENINGS_API.score, request, AbortSignal.timeout(TIMEOUT_MS)),
        );
        replace((sentAt) => ({ ...next, sentAt }));
        setFailure((last) => (last?.isFinal ? last : undefined));
      } catch (cause) {
        const { status, message } = cause as Failure;
        const isFinal = [400, 403, 404, DEAD_LINK_STATUS].includes(status);
        // An answer that came too late is dropped, and the note beside it is sent again alone.
        if (isFinal)
          replace((sentAt) =>
            score.decision && score.note !== undefined ? { note: score.note } : { sentAt },
          );
        setFailure({ message, isFinal });
      }
      setSending(false);
    }
    const timer = setTimeout(() => void send({ seat, ...next }), waitMs);
    return () => clearTimeout(timer);
  }, [seat, next, isSending, waitMs, secret, change, dispatch]);

  return {
    card: kept.card && {
      ...kept.card,
      encounters: kept.card.encounters.map((one) => withMark(one, kept.marks[one.seat])),
    },
    clockOffsetMs: kept.clockOffsetMs,
    isDead,
    isOffline: failure?.isFinal === false || (Boolean(error) && !isDead),
    unsent: unsent.length,
    refusal: failure?.isFinal ? failure.message : undefined,
    mark: ({ seat: marked, ...said }) =>
      change((now) => {
        const { sentAt, ...earlier } = now.marks[marked] ?? {};
        return { ...now, marks: { ...now.marks, [marked]: { ...earlier, ...said } } };
      }),
  };
}
