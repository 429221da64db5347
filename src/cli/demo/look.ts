import type { Options } from '@dicebear/open-peeps';
import { Random } from '@/cli/sample/random';
import type { Gender, Profile } from '@/domain/profile';
import { yearOf } from '@/domain/time';

export type Sitter = Pick<Profile, 'id' | 'gender' | 'birthDate' | 'languages'>;
type Heads = NonNullable<Options['head']>;

const GREY_FROM_AGE = 52;

/** Only some of the drawings let their hair be coloured. The others are black. */
const HEADS: Record<Gender, Record<'dark' | 'fair' | 'grey', Heads>> = {
  woman: {
    dark: [
      'bangs2',
      'bun',
      'bun2',
      'long',
      'longBangs',
      'longCurly',
      'medium2',
      'medium3',
      'mediumBangs',
      'mediumBangs3',
      'mediumStraight',
    ],
    fair: ['bangs', 'grayBun', 'grayMedium', 'mediumBangs2'],
    grey: ['bangs', 'grayBun', 'grayMedium'],
  },
  man: {
    dark: ['flatTop', 'pomp', 'shaved2', 'short1', 'short2', 'short3', 'short5', 'twists2', 'noHair1'],
    fair: ['grayShort', 'short4'],
    grey: ['grayShort', 'short4', 'noHair3'],
  },
  nonbinary: {
    dark: ['afro', 'dreads2', 'hatBeanie', 'medium1', 'shaved1', 'shaved3', 'twists'],
    fair: ['short4', 'mediumBangs2'],
    grey: ['grayShort', 'grayMedium'],
  },
};

const HAIR = { fair: ['d6b370', 'b58143', 'a55728', '724133'], grey: ['e8e1e1', 'c4c0bd'] };
const SKINS = {
  light: ['ffdbb4', 'f8d0ae', 'edb98a'],
  any: ['f8d0ae', 'edb98a', 'dba470', 'c98f60', 'ae7448'],
};
const CLOTHES = ['e78276', 'f2b866', '7fb69a', '6f9fd8', 'a58fd0', 'f4f1ea', '52658a', 'c9705a'];

/** The parts from which someone's portrait is chosen. */
export function lookOf({ id, gender, birthDate, languages }: Sitter, year: number): Options {
  const random = new Random(`look ${id}`);
  const age = year - yearOf(birthDate);
  const isOftenFair = ['German', 'Polish'].includes(languages[0] ?? '');
  const hair = age >= GREY_FROM_AGE ? 'grey' : random.chance(isOftenFair ? 0.5 : 0.08) ? 'fair' : 'dark';
  return {
    head: HEADS[gender || 'nonbinary'][hair],
    headContrastColor: hair === 'grey' ? HAIR.grey : HAIR.fair,
    skinColor: isOftenFair ? SKINS.light : SKINS.any,
    face: age > 62 ? ['old'] : ['smile', 'smile', 'calm', 'cute'],
    facialHair: hair === 'dark' ? ['chin', 'full', 'full2', 'goatee1'] : ['full4'],
    facialHairProbability: gender === 'man' ? 40 : 0,
    accessories: ['glasses', 'glasses2', 'glasses3', 'glasses5'],
    accessoriesProbability: age - 15,
    maskProbability: 0,
    clothingColor: CLOTHES,
  };
}
