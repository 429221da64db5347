import type { Decision } from '@/domain/swipe';
import { EVENINGS_API, type Round, type Scorecard, scorecardAddress } from '@/protocol/evenings';
import { openPage } from '../browser';
import { addEvening, sampleGuest } from '../evenings';
import { eventually } from '../eventually';
import { type Rig, storedIn } from './load';
import { through } from './requests';

/** The room has a man for each round, so every woman is always seated. The first has the real phone. */
const WOMEN = 3;

export type EveningLoad = Awaited<ReturnType<typeof eveningLoad>>;

/** An evening whose `rounds` are spread over so many `bursts`. One guest answers in a browser, the others by script. */
export async function eveningLoad({ server, link, requests }: Rig, rounds: number, bursts: number) {
  const people = Array.from({ length: WOMEN + rounds }, (_, place) =>
    sampleGuest(`Guest${place}`, place < WOMEN ? 'woman' : 'man'),
  );
  const evening = await addEvening(server, people);
  const [host, guest] = [server.owner, server.guest].map((client) => through(link.url, client));
  const path = `/api/matchdeck/evenings/${evening.id}`;
  const seated: Round[] = [await evening.host('next-round')];
  /** The last answer of each guest about another, by `swiper target`. */
  const said = new Map<string, Decision>();
  const phone = await openPage(scorecardAddress(link.url, evening.secrets[0]), {
    viewport: { width: 390, height: 844 },
  });
  await phone.getByText('Round 1', { exact: true }).waitFor();

  async function answer(round: number, swiper: string, target: string) {
    const place = evening.profiles.indexOf(swiper);
    if (place === 0) return;
    const secret = evening.secrets[place];
    const card: Scorecard = await requests.post(guest, EVENINGS_API.scorecard.path, { secret });
    const { seat } = card.encounters.find((one) => one.round === round)!;
    const decision = (place + round) % 3 ? 'like' : 'pass';
    await requests.post(guest, EVENINGS_API.score.path, { secret, seat, decision });
    said.set(`${swiper} ${target}`, decision);
  }
  const toAnswer: Parameters<typeof answer>[] = [];
  function expectAnswers({ round, seats }: Round) {
    for (const { a, b } of seats) toAnswer.push([round, a, b], [round, b, a]);
  }
  expectAnswers(seated[0]);

  async function startRound() {
    const round: Round = await requests.postOnce(host, `${path}/next-round`);
    seated.push(round);
    expectAnswers(round);
  }
  let [sent, started] = [0, 1];

  return {
    phone,
    send() {
      sent += 1;
      if (started < (sent * rounds) / bursts) {
        started += 1;
        requests.begin(startRound());
      }
      for (const one of toAnswer.splice(0, 2)) requests.begin(answer(...one));
    },
    /** Gives or changes the answer about the partner whom the phone shows. */
    async tap() {
      await phone.getByRole('group').first().waitFor();
      // Found and pressed in one step, since a new round may replace the buttons at any moment.
      const [number, word] = await phone.evaluate(() => {
        const group = document.querySelector('[role=group]')!;
        const button = [...group.querySelectorAll<HTMLElement>('[aria-pressed=false]')].at(-1)!;
        button.click();
        return [Number(group.querySelector('b')!.textContent), button.textContent] as const;
      });
      said.set(`${evening.profiles[0]} ${evening.profiles[number - 1]}`, word === 'Yes' ? 'like' : 'pass');
    },
    phoneHasSaved: () => phone.getByText('All saved').waitFor(),
    round: () => started,
    /** Also releases the results. */
    async check() {
      const told = seated.flatMap(({ round, seats }) => seats.map((seat) => ({ round, ...seat })));
      const seats = await storedIn(server, 'seats', 'round,table,a,b,answerA,answerB', 'table > 0');
      expect(told).toHaveLength(rounds * WOMEN);
      expect(seats).toMatchObject(told.sort((x, y) => x.round - y.round));

      const onSeats = seats.flatMap(({ a, b, answerA, answerB }): [string, Decision][] => [
        [`${a} ${b}`, answerA],
        [`${b} ${a}`, answerB],
      ]);
      expect(new Map(onSeats.filter(([, decision]) => decision))).toEqual(said);
      const swipes = await storedIn(server, 'swipes', 'swiper,target,decision', 'source = "evening"');
      expect(new Map(swipes.map((one) => [`${one.swiper} ${one.target}`, one.decision]))).toEqual(said);

      const mutual = told.filter(({ a, b }) =>
        [`${a} ${b}`, `${b} ${a}`].every((pair) => said.get(pair) === 'like'),
      );
      expect(await evening.host('release')).toEqual({ matches: mutual.length });
      const mails = await storedIn(server, 'messages', 'profile', 'kind ~ "evening"');
      expect(mails.map(({ profile }) => profile).sort()).toEqual([...evening.profiles].sort());
      await eventually(async () =>
        expect(await phone.locator('body').innerText()).toMatch(/yes to each other|no mutual match/),
      );
    },
  };
}
