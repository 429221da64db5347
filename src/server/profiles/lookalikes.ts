import type { Id } from '@/domain/ids';
import { type Lookalike, phoneTail } from '@/domain/search';
import { type FieldRules, text } from '@/domain/validation/rules';
import type { LookalikesRequest } from '@/protocol/profiles';
import { AMONG_IDS } from '@/server/bulk';
import { readFields } from '@/server/http';
import type { App } from '@/server/pocketbase';
import type { Call } from '@/server/route';
import { selectRows } from '@/server/rows';
import { selectColumn } from '@/server/sql';
import { endOfPhone, matching, termsOf, wholeName } from './searchQuery';

const LOOKALIKE_RULES: FieldRules = {
  id: text(15),
  name: text(200),
  email: text(254),
  phone: text(40),
  birthDate: text(40),
};
const NAMESAKES_READ = 200;
const LOOKALIKES_SHOWN = 3;
const SHORTEST_PHONE = 7;

/** The stored profiles that may be the one being typed. */
export function lookalikesOf(app: App, typed: LookalikesRequest): Lookalike[] {
  const { name = '', email = '', phone = '', birthDate } = typed;
  const terms = termsOf(name);
  const byEmail = 'SELECT id FROM profiles WHERE email = {:email} LIMIT 10';
  const sharing = {
    // One word is a first name, which half the pool may share. A Chinese name is one term of several words.
    name: / ./.test(terms.join(' ').trim()) ? matching(app, wholeName(terms), NAMESAKES_READ) : [],
    email: email ? selectColumn<Id>(app, byEmail, { email: email.toLowerCase() }) : [],
    phone: phoneTail(phone).length >= SHORTEST_PHONE ? matching(app, endOfPhone(phone), 10) : [],
  };
  const ids = JSON.stringify(Object.values(sharing).flat());
  const others = selectRows(app, 'profiles', `id ${AMONG_IDS}`, { ids });
  const items = others.flatMap((profile): Lookalike[] => {
    const shares = (['email', 'phone', 'name'] as const).filter((field) =>
      sharing[field].includes(profile.id),
    );
    const bothKnown = Boolean(birthDate && profile.birthDate);
    const sameBirth = bothKnown && birthDate === profile.birthDate;
    const isNamesake = shares[0] === 'name' && bothKnown && !sameBirth;
    if (profile.id === typed.id || isNamesake) return [];
    return [{ profile, shares: sameBirth ? [...shares, 'birthDate'] : shares }];
  });
  const weight = ({ shares }: Lookalike): number => shares.length + (shares[0] === 'name' ? 0 : 1);
  return items.sort((a, b) => weight(b) - weight(a));
}

export const lookalikes = ({ app, sent }: Call<LookalikesRequest>): { items: Lookalike[] } => ({
  items: lookalikesOf(app, readFields<LookalikesRequest>(LOOKALIKE_RULES, sent)).slice(0, LOOKALIKES_SHOWN),
});
