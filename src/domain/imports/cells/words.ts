// The words that people write for a choice, in English, German, French and Spanish.
import { fold } from '@/domain/text';

/** `Birth date`, `birth_date` and `BIRTHDATE` are one spelling. */
export const spelling = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

export type Reader<Value> = (text: string) => Value | undefined;

/** Each choice with its other names, separated by commas. */
export function choices<Choice extends string>(names: Record<Choice, string>): Reader<Choice> {
  const bySpelling = new Map(
    Object.entries<string>(names).flatMap(([choice, others]) =>
      [choice, ...others.split(',')].map(
        (name) => [spelling(name) || name.trim(), choice as Choice] as const,
      ),
    ),
  );
  bySpelling.delete('');
  return (text) => bySpelling.get(spelling(text) || text);
}

const YES = 'yes, y, true, 1, x, ✓, ✔, checked, ja, j, wahr, oui, vrai, si, verdadero';
const NO = 'no, n, false, 0, none, unchecked, nein, keine, falsch, non, aucun, faux, ninguno, falso';

const QUALIFIED = /^(.+?)(?: [-–] |[,:(] *)(?!.*\b(?:but|aber|mais|pero)\b)(.+)$/i;

/** "Yes, socially" is its second part, and "Yes (two boys)" its first. "No, but…" is neither. */
const withRemarks =
  <Value>(read: Reader<Value>): Reader<Value> =>
  (text) => {
    const [, answer = '', remark = ''] = QUALIFIED.exec(text) ?? [];
    return read(text) ?? (read(answer) && (read(remark) ?? read(answer)));
  };

export const readYesNo = choices({ yes: YES, no: NO });

export const readGender = choices({
  woman:
    'mrs, ms, miss, mme, madame, mlle, sra, senora, srta, women, female, females, f, w, lady, ladies, a woman, frau, frauen, weiblich, eine frau, femme, femmes, feminin, une femme, des femmes, mujer, mujeres, femenino, una mujer',
  man: 'mr, herr, herrn, monsieur, sr, senor, men, male, males, m, h, gentleman, a man, mann, manner, maenner, mannlich, maennlich, ein mann, einen mann, homme, hommes, masculin, un homme, des hommes, hombre, hombres, masculino, varon, un hombre',
  nonbinary:
    'nb, enby, x, d, genderqueer, nonbinary people, divers, diverse, nichtbinar, non binaire, non binaires, no binario, no binaria, no binarie',
});

export const readEveryone = choices({
  both: 'either, beide, beides, les deux, ambos',
  all: 'any, anyone, everyone, everybody, no preference, alle, egal, tous, tout le monde, todos, cualquiera',
});

export const readSmoking = withRemarks(
  choices({
    no: `${NO}, never, non smoker, ex smoker, former smoker, quit, nichtraucher, nichtraucherin, nie, non fumeur, non fumeuse, jamais, no fumador, no fumadora, nunca`,
    sometimes:
      'occasionally, occasional, socially, social, social smoker, rarely, gelegentlich, manchmal, selten, parfois, occasionnellement, a veces, ocasionalmente',
    yes: `${YES}, smoker, daily, regularly, raucher, raucherin, fumeur, fumeuse, fumador, fumadora`,
  }),
);

export const readChildren = withRemarks((text) =>
  /^[1-9]\d?(?: +[a-zé]+)?$/i.test(text) ? 'yes' : readYesNo(text),
);

export const readWantsChildren = withRemarks(
  choices({
    yes: YES,
    no: NO,
    maybe:
      'perhaps, not sure, unsure, undecided, open, open to it, possibly, vielleicht, offen, peut etre, quizas, tal vez',
  }),
);

export const readProfileStatus = choices({
  active: 'aktiv, actif, activo, activa',
  paused: 'on hold, hold, frozen, pausiert, en pause, pausado, en pausa',
  suspended: 'blocked, gesperrt, suspendu, suspendido',
  archived: 'inactive, archiviert, inaktiv, archive, inactif, archivado, inactivo',
});

export const readContractStatus = choices({
  lead: 'prospect, interessent, interessentin, prospecto',
  active: 'current, aktiv, actif, activo, activa',
  'on hold': 'hold, paused, frozen, pausiert, en pause, pausado, en pausa',
  completed: 'finished, expired, abgeschlossen, beendet, termine, completado, finalizado',
  cancelled: 'canceled, gekundigt, storniert, annule, resilie, cancelado',
  lost: 'lost lead, closed lost, verloren, perdu, perdido',
});

export const readLeadStage = choices({
  new: 'new lead, enquiry, inquiry, open, neu, nouveau, nuevo',
  contacted: 'in contact, called, kontaktiert, contacte, contactado',
  consultation: 'meeting, appointment, beratung, erstgesprach, entretien, consulta',
  offer: 'proposal, quote, offer sent, angebot, offre, devis, oferta',
  won: 'closed won, converted, gewonnen, gagne, ganado',
  lost: 'closed lost, verloren, perdu, perdido',
});

export const readLostReason = choices({
  price: 'too expensive, budget, cost, preis, zu teuer, prix, trop cher, precio',
  timing: 'not now, not ready, zeitpunkt',
  'no reply': 'no response, no answer, unreachable, keine antwort, sans reponse, sin respuesta',
  'went elsewhere': 'competitor, konkurrenz, concurrent, competencia',
  'met someone': 'found a partner, partner gefunden',
  'not a fit': 'unqualified, not suitable',
  other: 'sonstiges, autre, otro',
});

export const readDecision = choices({
  like: `${YES}, liked, superlike, right, interested, accept, accepted, 👍, ❤, ❤️, interessiert, gefallt mir, jaime, me gusta`,
  pass: `${NO}, passed, dislike, nope, left, not interested, decline, declined, rejected, 👎, kein interesse, abgelehnt`,
});

export const readStage = choices({
  matched: 'match',
  introduced: 'vorgestellt, presentes, presentados',
  'date set': 'date booked, verabredet, rendez vous fixe, cita concertada',
  met: 'first date, getroffen, rencontres, se conocieron',
  'second date': 'dating, zweites date, deuxieme rendez vous, segunda cita',
  relationship: 'couple, engaged, married, beziehung, paar, verheiratet, en couple, maries, pareja, casados',
  ended:
    'closed, over, no chemistry, no match, no second date, not interested, declined, broke up, split up, kein interesse, getrennt, separes, separados, beendet, termine, terminado, finalizado',
});

const UNKNOWN =
  /^(?:[-–—?.]+|n\/a|n\.a\.?|#n\/a|#nv|\\n|\(blank\)|\(no value\)|unknown|prefer not to (?:say|answer)|k\. ?a\.?|keine angabe|unbekannt|inconnu|desconocido)$/i;

/** Ways of leaving a cell empty. Letter case matters where Na, Nan or Null could be someone's name. */
export const meansUnknown = (text: string): boolean =>
  UNKNOWN.test(text) || /^(?:NA|NULL|null|NaN|nan)$/.test(text);

/** Also with a decimal comma, or with the `.0` that a data frame adds. */
export function readNumber(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace('−', '-').replace(',', '.');
  return /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}
