import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { SERVER } from '@/server/caller';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { route } from '@/server/route';
import { execute } from '@/server/sql';
import { copyAnswers } from '@/server/suggestions/answerSql';
import { commit } from '@/server/transaction';
import { action } from '@/server/writes/action';
import { blockedDates } from './blockedDates';
import { chaseAnswers, holdDueReminders, remind, snooze } from './chasing';
import { book, callOff, introduce } from './meeting';
import { pitch } from './pitch';

export default {
  routes: [
    action(INTRODUCTIONS_API.pitch, pitch),
    action(INTRODUCTIONS_API.remind, remind),
    action(INTRODUCTIONS_API.introduce, introduce),
    action(INTRODUCTIONS_API.book, book),
    action(INTRODUCTIONS_API.callOff, callOff),
    route(INTRODUCTIONS_API.blockedDates, ({ app }) => ({ dates: blockedDates(app) }), quiet),
    action(INTRODUCTIONS_API.snooze, snooze),
  ],
  jobs: [{ name: 'chaseAnswers', schedule: '*/15 * * * *', run: chaseAnswers }],
  afterRestore: holdDueReminders,
  // For suggestions that 0.1.0 stored.
  start: (app) => void commit(app, SERVER, (writer) => execute(writer.app, copyAnswers(`waitingSince = ''`))),
} satisfies ServerModule;
