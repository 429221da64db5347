import type { Session } from '@/cli/client/session';
import { Random } from '@/cli/sample/random';
import { type DemoFolder, notADemo } from './folder';
import type { SeedStep } from './step';
import { seedAgency } from './steps/agency';
import { seedAlertRules } from './steps/alerts';
import { seedApplications } from './steps/applications';
import { seedCustomers } from './steps/customers';
import { seedDeskWork } from './steps/deskWork';
import { seedDuplicates } from './steps/duplicates';
import { seedEvenings } from './steps/evenings';
import { seedNotes } from './steps/notes';
import { seedPeople } from './steps/people';
import { seedStages } from './steps/stages';
import { seedSuggestions } from './steps/suggestions';
import { seedSwipes } from './steps/swipes';

/** In order. A step that is added here also runs, once, in demos that exist already. */
const STEPS: Record<string, SeedStep> = {
  matchmakers: seedAgency,
  people: seedPeople,
  customers: seedCustomers,
  swipes: seedSwipes,
  suggestions: seedSuggestions,
  introductions: seedStages,
  'holds and tasks': seedDeskWork,
  notes: seedNotes,
  duplicates: seedDuplicates,
  'alert rules': seedAlertRules,
  applications: seedApplications,
  evenings: seedEvenings,
};

export async function seedDemo({ client, agency }: Session, folder: DemoFolder): Promise<void> {
  // A real agency's backup can have been restored into a demo's folder.
  if (!agency.sample) throw notADemo(folder.path);
  for (const [name, step] of Object.entries(STEPS)) {
    if (folder.hasFinished(name)) continue;
    console.error(`Adding sample ${name}…`);
    await step({ client, random: new Random(name), nowMs: folder.startedMs, timeZone: agency.timeZone });
    folder.finish(name);
  }
}
