// What each kind of file can hold, and the English, German, French and Spanish headers that mean it.
import type { ImportKind } from './table';

export interface Field {
  label: string;
  /** Separated by commas. A field's own name always counts, and so does "What is your …?" around a header. */
  headers: string;
  /** What has to be decided for the column as a whole. */
  holds?: 'date' | 'height' | 'gender' | 'distance' | 'list';
  /** Several columns can fill it together. */
  many?: boolean;
}

const field = (label: string, headers = '', holds?: Field['holds']): Field => ({
  label,
  headers,
  holds,
  many: holds === 'list',
});

/** Each word of one list beside each of the other, in both orders. */
const paired = (some: string, others: string): string =>
  some
    .split(', ')
    .flatMap((one) => others.split(', ').map((other) => `${one} ${other}, ${other} ${one}`))
    .join(', ');

const SOMEONE =
  'client, customer, member, candidate, profile, user, kunden, mitglieds, de client, cliente, de cliente, membre, adherent, socio';
const NUMBER = 'number, no, nr, n, num, nummer, numero';
const WHICH = 'home, work, private, personal, primary, main, privat, personnel, perso, 1';
const FURTHER =
  '2, 3, 2nd, second, secondary, other, alternate, alternative, alt, additional, business, zweite, weitere, geschaftlich, secondaire, autre, secundario, otro';
const CREDITS =
  'introductions, intros, credits, matches, vermittlungen, vorschlage, partnervorschlage, presentations, rencontres, presentaciones, creditos';

const REFS = paired(SOMEONE, `${NUMBER}, id, ref, reference, code, codigo`);
const PHONE = 'phone, telephone, tel, mobile, cell, cell phone, telefon, handy, portable, telefono, movil';
const PHONES = paired(PHONE, `${NUMBER}, ${WHICH}`);

/** These fill their field only in a file with no plainer column for it: "Client" may as well be a number. */
export const STAND_INS = {
  name: 'client, customer, member, kunde, kundin, cliente',
  gender: 'salutation, anrede, civilite, tratamiento',
};

const NOTES =
  'note, comment, comments, remarks, internal notes, matchmaker notes, notiz, notizen, bemerkung, bemerkungen, anmerkungen, kommentar, remarques, commentaire, commentaires, nota, notas, observaciones, comentarios';

const WANTED =
  'preferred, desired, ideal, wanted, preference, pref, seeking, looking for, partner preferred, preferred partner, ideal partner, desired partner, gesucht, gesuchtes, gesuchte, wunsch, gewunschtes, gewunschte, recherche, recherchee, souhaite, souhaitee, buscada, preferida, deseada';
const OF_PARTNER = `${WANTED}, partner, match`;
const [AGE, HEIGHT] = ['age, alter, edad', 'height, grosse, taille, altura'];

/** "Min age", "Partner age from", "Preferred minimum age". */
const bounds = (what: string, ends: string): string =>
  `${paired(what, ends)}, ${paired(paired(what, ends), 'partner, preferred')}`;
const [LEAST, MOST] = ['min, minimum, from, von, ab, minima', 'max, maximum, to, bis, maxima'];

// prettier-ignore
export const PREFERENCE = {
  partnerAge: field('Partner: age range', `${paired(`${AGE}, age range, ages`, WANTED)}, partner age range, match age range, age range sought, what age range are you looking for, alter des partners`),
  partnerAgeMin: field('Partner: youngest', `${bounds(AGE, LEAST)}, youngest, mindestalter`),
  partnerAgeMax: field('Partner: oldest', `${bounds(AGE, MOST)}, oldest, hochstalter`),
  partnerHeight: field('Partner: height range', `${paired(`${HEIGHT}, height range`, WANTED)}, partner height, partner height range`),
  partnerHeightMin: field('Partner: shortest', `${bounds(HEIGHT, LEAST)}, mindestgrosse`),
  partnerHeightMax: field('Partner: tallest', bounds(HEIGHT, MOST)),
  partnerDistance: field('Partner: farthest', `${paired('distance, radius, entfernung, distancia', `${OF_PARTNER}, max, maximum, maximale, maxima, search, travel`)}, distance, radius, umkreis, entfernung, rayon, willing to travel, how far would you travel, how far are you willing to travel`, 'distance'),
  partnerSmoking: field('Partner: may smoke', `${paired('smoking, smokes, smoker, smokers, raucher, raucht, fumeur, fumador', `${OF_PARTNER}, ok, accepts, partenaire, pareja`)}, would you date a smoker, partner may smoke`),
  partnerChildren: field('Partner: may have children', `${paired('has children, has kids, with children, with kids, mit kindern', OF_PARTNER)}, ${paired('children, kids', 'ok, accepts, partner')}, would you date someone with children, would you date someone with kids`),
  partnerWantsChildren: field('Partner: wants children', paired('wants children, wants kids, kinderwunsch', 'partner, match')),
  partnerReligion: field('Partner: religion', paired('religion, faith, konfession', OF_PARTNER)),
  partnerEducation: field('Partner: education', paired('education, education level, bildung', OF_PARTNER)),
  partnerLanguages: field('Partner: languages', paired('languages, language, speaks, sprachen', 'partner, match')),
};

// prettier-ignore
const PERSON = {
  matchdeckId: field('Matchdeck id'),
  ref: field('Reference', `${REFS}, ${paired('ref, reference', NUMBER)}, reference, id, record id, contact id, external id, referenz, identifiant, referencia`),
  name: field('Name', `${STAND_INS.name}, full name, member name, contact name, client name, customer name, display name, first and last name, vollstandiger name, vor und nachname, wie heisst du, wie heissen sie, nom, nom complet, nom et prenom, prenom et nom, comment vous appelez vous, nombre, nombre completo, nombre y apellidos, como te llamas, como se llama`),
  firstName: field('First name', 'given name, forename, name first, name first name, full name first name, vorname, prenom, nombre de pila, primer nombre'),
  middleName: field('Middle name', 'additional name, zweiter vorname, deuxieme prenom, segundo nombre'),
  lastName: field('Last name', 'surname, family name, name last, name last name, full name last name, nachname, familienname, nom de famille, apellido, apellidos'),
  email: field('Email', `${paired('email, mail', WHICH)}, email address, mail, email 1 value, contact email, email adresse, mailadresse, courriel, adresse email, adresse mail, adresse electronique, correo, correo electronico, direccion de correo electronico`),
  phone: field('Phone', `${PHONES}, telephone, tel, mobile, mobile phone, mobile phone number, cell, cell phone, contact number, contact no, whatsapp, phone 1 value, telefon, mobil, mobilnummer, mobiltelefon, handy, numero de telephone, portable, telephone portable, telefono, numero de telefono, movil, telefono movil, celular`),
  otherEmail: { ...field('Second email', `${paired('email, mail, email address, courriel, correo', FURTHER)}, email 2 address, email 3 address, email 2 value, email 3 value`), many: true },
  otherPhone: { ...field('Second phone', `${paired(`${PHONE}, phone number`, FURTHER)}, phone 2 value, phone 3 value, landline, festnetz`), many: true },
  gender: field('Gender', `${STAND_INS.gender}, gender from the sheet, sex, gender identity, i am, i am a, how do you identify, geschlecht, ich bin, sexe, genre, je suis, sexo, genero, soy`, 'gender'),
  seeking: { ...field('Seeking', 'seeks, looking for, i am looking for, interested in, who would you like to meet, who do you want to meet, who are you looking for, who are you interested in, sucht, suche, ich suche, gesucht, wen suchst du, wen suchen sie, wen mochten sie kennenlernen, wen mochtest du kennenlernen, cherche, recherche, je cherche, je recherche, qui souhaitez vous rencontrer, qui cherchez vous, busca, busco, buscando, a quien buscas, a quien te gustaria conocer', 'gender'), many: true },
  birthDate: field('Birth date', 'date of birth, birthday, dob, born, born on, when were you born, when is your birthday, geburtsdatum, geburtstag, geboren, geboren am, geb, geb datum, wann sind sie geboren, wann bist du geboren, date de naissance, naissance, nee le, ne le, anniversaire, fecha de nacimiento, nacimiento, cumpleanos, cuando naciste', 'date'),
  birthYear: field('Birth year', 'year of birth, geburtsjahr, jahrgang, annee de naissance, ano de nacimiento'),
  age: field('Age', 'how old are you, alter, wie alt bist du, wie alt sind sie, quel age avez vous, edad, cuantos anos tienes'),
  city: field('City', 'town, town city, city town, location, where do you live, what city do you live in, which city do you live in, home city, address city, address 1 city, ort, stadt, wohnort, wo wohnst du, wo wohnen sie, ville, ou habitez vous, ciudad, localidad, poblacion, donde vives'),
  lat: field('Latitude', 'latitude, breitengrad, latitud'),
  lon: field('Longitude', 'longitude, lng, langengrad, longitud'),
  heightCm: field('Height', 'height, how tall are you, grosse, groesse, korpergrosse, wie gross bist du, wie gross sind sie, taille, combien mesurez vous, altura, estatura, cuanto mides', 'height'),
  occupation: field('Occupation', 'job, job title, profession, what do you do, what do you do for a living, organization title, organization 1 title, beruf, metier, emploi, profesion, ocupacion, a que te dedicas'),
  education: field('Education', 'degree, education level, highest level of education, bildung, ausbildung, abschluss, formation, etudes, niveau detudes, educacion, estudios, formacion'),
  interests: field('Interests', 'hobbies, hobby, hobbies and interests, hobbies interests, interests and hobbies, interessen, hobbys, interets, centres dinteret, loisirs, intereses, aficiones', 'list'),
  languages: field('Languages', 'language, languages spoken, what languages do you speak, which languages do you speak, sprachen, langues, langues parlees, idiomas', 'list'),
  smoking: field('Smoking', 'smoker, smokes, do you smoke, raucher, raucherin, rauchen, rauchen sie, rauchst du, fumeur, tabac, fumez vous, fumador, fuma, fumas'),
  children: field('Has children', 'kids, has children, has kids, do you have children, do you have kids, kinder, haben sie kinder, hast du kinder, enfants, avez vous des enfants, hijos, tienes hijos'),
  wantsChildren: field('Wants children', 'wants kids, want children, do you want children, do you want kids, kinderwunsch, desir denfant, voulez vous des enfants, quiere hijos, quieres tener hijos'),
  religion: field('Religion', 'faith, konfession, glaube, confession'),
  bio: field('About', 'biography, about, about me, about you, tell us about yourself, describe yourself, description, uber mich, beschreibung, a propos, presentation, biographie, sobre mi, biografia, descripcion'),
  cardName: field('Name on the card'),
  summary: field('Summary on the card'),
  tags: field('Tags', 'labels, groups, group membership, categories, schlagworter, etiquettes, etiquetas', 'list'),
  notes: { ...field('Note', NOTES), many: true },
  ...PREFERENCE,
};

const PROFILE = {
  ...PERSON,
  status: field('Status', 'statut, estado'),
  consent: field('Consent, as exported'),
  preferences: field('Preferences, as exported'),
  neverIntroduce: field('Never introduce, as exported'),
};

const USED = 'used, verbraucht, verbrauchte, genutzt, genutzte, utilisees, utilises, usadas, utilizadas';
const RETURNED = 'returned, refunded, erstattet, rendues, devueltas';
const OWED =
  'owed, balance, remaining, left, outstanding, guthaben, offen, offene, rest, verbleibend, verbleibende, solde, restantes, saldo, pendientes';

// prettier-ignore
export const CONTRACT = {
  status: field('Contract status', 'contract status, customer status, vertragsstatus, statut, estado'),
  matchmaker: field('Matchmaker', 'owner, contact owner, consultant, assigned to, berater, beraterin, betreuer, vermittler, conseiller, conseillere, asesor, asesora'),
  packageName: field('Package', 'package, plan, membership, paket, tarif, forfait, formule, paquete'),
  termStart: field('Term start', 'start, start date, contract start, beginn, vertragsbeginn, debut, date de debut, inicio, fecha de inicio', 'date'),
  termEnd: field('Term end', 'end, end date, contract end, expires, expiry date, ende, vertragsende, fin, date de fin, fecha de fin, vencimiento', 'date'),
  rhythmDays: field('Days between introductions', 'rhythm, rhythmus, rythme, ritmo'),
  creditRule: field('Credit rule'),
  granted: field('Introductions granted', `${paired(CREDITS, 'granted, bought, purchased, paid, included, total, number of, no of, gesamt, gekauft, gekaufte, anzahl, achetees, incluses, contratadas, totales')}, introductions, intros, credits, bought, purchased, gekauft, vermittlungen, vorschlage, kontingent, presentations, achetees, presentaciones, contratadas`),
  used: field('Introductions used', `${paired(CREDITS, `${USED}, made, done, delivered, so far, erhalten, erfolgt, erfolgte, faites, realizadas`)}, ${USED}`),
  returned: field('Introductions returned', `${paired(CREDITS, RETURNED)}, ${RETURNED}`),
  owed: field('Introductions owed', `${paired(CREDITS, OWED)}, ${OWED}`),
  lastIntroduction: field('Last introduction', 'letzter vorschlag, derniere presentation, ultima presentacion', 'date'),
  holdUntil: field('On hold until', 'on hold until, paused until, pausiert bis, en pause jusquau, en pausa hasta', 'date'),
  source: field('Source', 'lead source, original source, how did you hear about us, quelle, leadquelle, origine, provenance, fuente'),
  leadStage: field('Lead stage', 'stage, lead status, deal stage, pipeline stage, phase, etape, etapa'),
  leadOn: field('Enquired on', 'enquired on, enquiry date, inquiry date, lead date, anfrage am, anfragedatum, date de la demande, fecha de consulta', 'date'),
  decidedOn: field('Won or lost on', 'won or lost on, close date, closed on, abschlussdatum, date de cloture, fecha de cierre', 'date'),
  lostReason: field('Why lost', 'why lost, loss reason, reason lost, closed lost reason, verlustgrund, motif de perte, motivo de perdida'),
  lostNote: field('Note on the loss'),
};

const WHEN = 'date, time, when, timestamp, datetime, datum, zeit, zeitpunkt, quand, fecha, hora';

// prettier-ignore
const SWIPE = {
  from_ref: field('Who answered', 'from, swiper, from id, from email, von, de'),
  to_ref: field('About whom', 'to, target, to id, to email, an, uber, a, vers, para'),
  decision: field('Decision', 'answer, response, verdict, swipe, like, liked, entscheidung, antwort, reponse, respuesta'),
  at: field('Time', `${WHEN}, swiped at, answered at`, 'date'),
  reason: field('Reason', 'comment, note, grund, raison, motif, motivo'),
  source: field('Source'),
};

// prettier-ignore
const MATCH = {
  a_ref: field('One person', 'a, ref a, person a, person 1, profile a, email a, from ref, from, client, client name, customer, customer name, member, kunde, personne a, personne 1, persona a, persona 1, cliente'),
  b_ref: field('The other', 'b, ref b, person b, person 2, profile b, email b, to ref, to, partner, partner name, candidate, candidate name, match, match name, matched with, introduced to, kandidat, personne b, personne 2, partenaire, persona b, persona 2, pareja'),
  at: field('Matched on', `${WHEN}, matched, matched at, matched on, match date`, 'date'),
  stage: field('Stage', 'status, outcome, result, stand, phase, ergebnis, etape, statut, resultat, etapa, estado, resultado'),
  introducedAt: field('Introduced on', 'introduced, introduced on, introduction date, date introduced, date of introduction, intro date, vorgestellt am, presentes le, presentados el', 'date'),
  metAt: field('Met on', 'met, met on, date met, getroffen am, rencontre le, fecha del encuentro', 'date'),
  dateAt: field('Date booked for', '', 'date'),
  datePlace: field('Place', 'place, venue, ort, lieu, lugar'),
  endReason: field('Why it ended', 'reason, grund, raison, motif, motivo'),
  endNote: field('Note on the ending', 'note, notes, comment, notiz, commentaire, nota'),
};

// prettier-ignore
const NOTE = {
  ref: field('Reference', `${PERSON.ref.headers}, matchdeck id, person, profile, contact`),
  name: PERSON.name,
  email: PERSON.email,
  phone: PERSON.phone,
  text: { ...field('Note', `${NOTES}, notes, note text, note body, body, content, message, description, details, subject, inhalt, texte, texto`), many: true },
  at: field('Written on', `${WHEN}, created, created at, created on, create date, activity date, note date, written on, erstellt, erstellt am`, 'date'),
  kind: field('Call or interview', 'type, activity, activity type, art, typ, tipo'),
  author: field('Author', 'by, written by, created by, owner, matchmaker, user, autor, verfasser, berater, auteur'),
};

export const FIELDS: Record<ImportKind, Record<string, Field>> = {
  profiles: PROFILE,
  customers: { ...PERSON, ...CONTRACT },
  swipes: SWIPE,
  matches: MATCH,
  notes: NOTE,
  photos: { file: field('File') },
};

/** Besides a field, a column can become a custom field of its own name, or be left out. */
export const CUSTOM = 'custom';
export const LEFT_OUT = 'ignore';

/** Where a second column of emails or phones goes. */
export const FURTHER_CONTACTS: Record<string, string> = { email: 'otherEmail', phone: 'otherPhone' };

export const holdsPeople = (kind: ImportKind): boolean => kind === 'profiles' || kind === 'customers';

export const targetsOf = (kind: ImportKind): string[] => [
  ...Object.keys(FIELDS[kind]),
  ...(holdsPeople(kind) ? [CUSTOM] : []),
  LEFT_OUT,
];

/** The column that the file of skipped rows gains. */
export const REASON_HEADER = 'Why it was skipped';

/** What form builders, address books and our own exports add about a row, and not about the person. */
export const BOOKKEEPING = `${REASON_HEADER}, timestamp, zeitstempel, horodateur, marca temporal, response type, start date utc, stage date utc,
  submit date utc, network id, token, submitted at, submission date, submission id, submission ip, ip, last update date,
  create date, last modified date, last activity date, created, photo, file as, email 1 label, email 1 type, email 2 label, email 2 type, phone 2 label, phone 2 type, phone 1 label,
  phone 1 type, address 1 label, address 1 type, from name, to name, a name, b name`;
