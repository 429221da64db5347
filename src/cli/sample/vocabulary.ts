import type { Gender } from '@/domain/profile';

const words = (text: string): string[] => text.split(/,\s*/);

interface Heritage {
  given: Record<Exclude<Gender, 'nonbinary'>, string[]>;
  family: string[];
  language: string;
}

const heritage = (language: string, women: string, men: string, family: string): Heritage => ({
  language,
  given: { woman: words(women), man: words(men) },
  family: words(family),
});

export const NEUTRAL_NAMES = words(
  'Alex, Charlie, Deniz, Eike, Jona, Kim, Luca, Mika, Noa, Robin, Sam, Toni',
);

/** Each with its share of the pool. */
export const HERITAGES: [Heritage, number][] = [
  [
    heritage(
      'German',
      `Anna, Birgit, Carolin, Clara, Franziska, Greta, Hanna, Ida, Johanna, Judith, Julia, Katrin, Laura, Lena,
       Maren, Marie, Miriam, Nele, Nina, Paula, Sabine, Sophie, Svenja, Theresa, Ulrike, Verena`,
      `Andreas, Anton, Ben, Christoph, Daniel, Emil, Felix, Finn, Florian, Georg, Hannes, Jan, Jonas, Jörg,
       Konrad, Lukas, Martin, Matthias, Moritz, Niklas, Paul, Philipp, Simon, Stefan, Tobias, Uwe`,
      `Albrecht, Bauer, Becker, Böhm, Brandt, Busch, Dietrich, Engel, Fischer, Franke, Graf, Günther, Haas,
       Hartmann, Hoffmann, Jäger, Kaiser, Keller, Köhler, Krüger, Lehmann, Lorenz, Müller, Neumann, Otto,
       Peters, Richter, Roth, Sauer, Schäfer, Schröder, Seidel, Sommer, Vogel, Wagner, Weiß, Winter, Ziegler`,
    ),
    46,
  ],
  [
    heritage(
      'Turkish',
      'Aylin, Ayşe, Defne, Derya, Elif, Esra, Gül, Merve, Selin, Zeynep',
      'Burak, Can, Cem, Emre, Hakan, Kerem, Mehmet, Murat, Onur, Tolga',
      'Aksoy, Arslan, Aydın, Çelik, Demir, Doğan, Güneş, Kaya, Koç, Öztürk, Polat, Şahin, Yıldız, Yılmaz',
    ),
    9,
  ],
  [
    heritage(
      'Polish',
      'Agnieszka, Alicja, Ewa, Iga, Kasia, Magda, Marta, Ola, Weronika, Zofia',
      'Adam, Bartek, Jakub, Kamil, Łukasz, Marek, Michał, Paweł, Piotr, Tomasz',
      'Baran, Dudek, Kaczmarek, Kowalczyk, Król, Mazur, Nowak, Pawlak, Sikora, Wójcik, Woźniak, Zając',
    ),
    7,
  ],
  [
    heritage(
      'Arabic',
      'Amira, Dalia, Farah, Hiba, Layla, Mariam, Nour, Rania, Salma, Yasmin',
      'Amir, Bilal, Fadi, Hassan, Karim, Nabil, Omar, Sami, Tarek, Youssef',
      'Abbas, Aziz, Darwish, Haddad, Hamdan, Khalil, Khoury, Mansour, Nasser, Saad, Saleh, Younes',
    ),
    6,
  ],
  [
    heritage(
      'Italian',
      'Alessia, Bianca, Chiara, Elena, Federica, Giulia, Ilaria, Sara, Silvia',
      'Davide, Enrico, Fabio, Lorenzo, Marco, Matteo, Nicolò, Paolo, Stefano',
      'Bruno, Colombo, Conti, De Luca, Esposito, Ferrari, Gallo, Greco, Marino, Moretti, Ricci, Romano',
    ),
    6,
  ],
  [
    heritage(
      'Spanish',
      'Camila, Carmen, Inés, Isabel, Lucía, Nuria, Paloma, Rocío, Valeria',
      'Álvaro, Andrés, Diego, Javier, Joaquín, Mateo, Pablo, Rafael, Sergio',
      'Castillo, Delgado, Fernández, García, Herrera, Ibáñez, Molina, Navarro, Ortega, Ramos, Ruiz, Vega',
    ),
    6,
  ],
  [
    heritage(
      'French',
      'Amélie, Camille, Chloé, Élodie, Inès, Juliette, Léa, Manon, Margaux',
      'Antoine, Bastien, Étienne, Hugo, Julien, Mathieu, Olivier, Rémi, Théo',
      'Bernard, Chevalier, Diallo, Dubois, Fontaine, Garnier, Girard, Laurent, Lefèvre, Moreau, Traoré',
    ),
    5,
  ],
  [
    heritage(
      'English',
      'Abena, Amara, Chioma, Emily, Erin, Grace, Maeve, Olivia, Zuri',
      'Callum, Chidi, Ethan, Jack, Kofi, Kwame, Liam, Owen, Tunde',
      "Adeyemi, Bennett, Boateng, Campbell, Clarke, Hughes, Mensah, Murphy, O'Neill, Okafor, Walker",
    ),
    6,
  ],
  [
    heritage(
      'Hindi',
      'Ananya, Divya, Isha, Kavya, Meera, Neha, Priya, Riya',
      'Aditya, Arjun, Karan, Nikhil, Rahul, Rohan, Sanjay, Vikram',
      'Agarwal, Chopra, Gupta, Joshi, Kapoor, Malhotra, Mehta, Sharma, Singh, Verma',
    ),
    5,
  ],
  [
    heritage(
      'Vietnamese',
      'Hà, Hương, Lan, Linh, Mai, Ngọc, Thảo, Trang',
      'Bảo, Đức, Huy, Khoa, Long, Minh, Nam, Tuấn',
      'Bùi, Đặng, Đỗ, Hoàng, Lê, Ngô, Nguyễn, Phạm, Trần, Vũ',
    ),
    4,
  ],
];

/** Each with its share of the pool. */
export const CITIES: [{ city: string; lat: number; lon: number }, number][] = [
  [{ city: 'Berlin', lat: 52.52, lon: 13.405 }, 30],
  [{ city: 'Hamburg', lat: 53.551, lon: 9.994 }, 16],
  [{ city: 'München', lat: 48.137, lon: 11.576 }, 15],
  [{ city: 'Köln', lat: 50.938, lon: 6.96 }, 10],
  [{ city: 'Frankfurt am Main', lat: 50.111, lon: 8.682 }, 8],
  [{ city: 'Stuttgart', lat: 48.776, lon: 9.183 }, 6],
  [{ city: 'Düsseldorf', lat: 51.228, lon: 6.773 }, 6],
  [{ city: 'Leipzig', lat: 51.34, lon: 12.373 }, 6],
  [{ city: 'Potsdam', lat: 52.391, lon: 13.065 }, 3],
];

/** Blocks of a thousand numbers that Germany keeps unassigned, for films and books. */
export const FICTIONAL_PHONE_BLOCKS = [
  '+49 30 23125',
  '+49 40 66969',
  '+49 69 90009',
  '+49 89 99998',
  '+49 221 4710',
];

export const INTERESTS = words(
  `art, baking, board games, camping, cello, choir, cinema, climbing, concerts, cooking, cycling, dancing, dogs,
   football, gardening, hiking, history, jazz, languages, museums, opera, photography, piano, pottery, reading,
   running, sailing, skiing, swimming, tennis, theatre, travel, volunteering, wine, yoga`,
);

export const OCCUPATIONS = words(
  `Accountant, Architect, Baker, Bookseller, Carpenter, Chef, Civil engineer, Consultant, Data analyst, Dentist,
   Designer, Doctor, Electrician, Florist, Journalist, Lawyer, Librarian, Midwife, Musician, Nurse, Paramedic,
   Pharmacist, Photographer, Physiotherapist, Pilot, Product manager, Psychologist, Researcher, Social worker,
   Software developer, Teacher, Translator, Vet`,
);

export const EDUCATIONS = words(
  "Apprenticeship, Secondary school, Bachelor's degree, Master's degree, Doctorate",
);

export const RELIGIONS = words('None, None, None, Catholic, Protestant, Muslim, Jewish, Buddhist, Hindu');

export const HOPES = [
  'Looking for someone to build a calm, curious life with.',
  'Done with apps and ready to meet properly.',
  'Would like company for long breakfasts and short trips.',
  'Hoping for a partner who laughs easily and says what they mean.',
  'New in town and open to being surprised.',
  'Happy alone, but happier with the right person.',
];
