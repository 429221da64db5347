import { EDITORS, MONEY_READERS, OWNERS, STAFF, WATCHERS } from '@/domain/account';
import { GUIDE_ROUTES } from './guideRoutes';
import { auth } from './routing/guards';
import type { Access, Routes } from './routing/route';
import { isDeckAddress, isListAddress, isPersonAddress } from './routing/validation';

const open: Access = { layout: 'empty' };
const staff: Access = { layout: 'default', guard: auth, roles: STAFF };
const list: Access = { ...staff, validate: isListAddress };

/** The compiler keeps this in step with `PAGE_PATHS`, by which the server tells a page from a 404. */
export const ROUTES: Routes = {
  '/': { ...staff, load: () => import('./pages/HomePage') },
  '/cockpit': {
    ...staff,
    roles: WATCHERS,
    forWalls: true,
    load: () => import('./pages/CockpitPage'),
  },
  '/reports': { ...staff, load: () => import('@/features/reports/ReportsPage') },
  '/livefeed': { ...staff, load: () => import('@/features/feed/LiveFeedPage') },
  '/library/customers': { ...list, load: () => import('./pages/CustomersPage') },
  '/library/matches': { ...list, load: () => import('@/features/desk/matches/MatchesPage') },
  '/library/profiles': { ...list, load: () => import('./pages/ProfilesPage') },
  '/library/suggestions': { ...list, load: () => import('@/features/suggestions/SuggestionsPage') },
  '/library/swipes': { ...list, load: () => import('@/features/swipes/SwipesPage') },
  '/person': { ...staff, validate: isPersonAddress, load: () => import('./pages/PersonPage') },
  '/interview': {
    ...staff,
    layout: 'empty',
    roles: EDITORS,
    validate: isPersonAddress,
    load: () => import('./pages/InterviewPage'),
  },
  '/import': { ...staff, roles: EDITORS, load: () => import('@/features/imports/ImportPage') },
  '/duplicates': { ...staff, roles: EDITORS, load: () => import('@/features/privacy/DuplicatesPage') },
  '/payments': { ...staff, roles: MONEY_READERS, load: () => import('@/features/money/PaymentsPage') },
  '/packages': { ...staff, roles: OWNERS, load: () => import('@/features/desk/packages/PackagesPage') },
  '/questions': { ...staff, roles: OWNERS, load: () => import('@/features/questions/QuestionsPage') },
  '/scenes': { ...staff, roles: OWNERS, load: () => import('@/features/cockpit/composer/ScenesPage') },
  '/displays': { ...staff, roles: OWNERS, load: () => import('@/features/displays/DisplaysPage') },
  '/alerts': { ...staff, roles: OWNERS, load: () => import('@/features/alerts/AlertsPage') },
  '/templates': { ...staff, roles: OWNERS, load: () => import('@/features/messages/TemplatesPage') },
  '/mailbox': { ...staff, roles: EDITORS, load: () => import('./pages/MailboxPage') },
  '/webhooks': { ...staff, roles: OWNERS, load: () => import('@/features/webhooks/WebhooksPage') },
  '/unsubscribe': { ...open, load: () => import('@/features/messages/UnsubscribePage') },
  '/applications': { ...staff, load: () => import('@/features/applications/ApplicationsPage') },
  '/leads': { ...list, load: () => import('./pages/LeadsPage') },
  '/diary': { ...staff, load: () => import('@/features/diary/DiaryPage') },
  '/deck': {
    ...staff,
    layout: 'empty',
    validate: isDeckAddress,
    load: () => import('@/features/deck/DeckPage'),
  },
  '/link': { ...open, load: () => import('@/features/links/LinkPage') },
  '/join': { ...open, load: () => import('@/features/applications/JoinPage') },
  '/evenings': { ...staff, load: () => import('@/features/evenings/EveningsPage') },
  '/sign-up': { ...open, load: () => import('@/features/evenings/SignUpPage') },
  '/scorecard': { ...open, load: () => import('@/features/evenings/ScorecardPage') },
  '/lobby': { ...open, forWalls: true, load: () => import('@/features/displays/LobbyPage') },
  '/login': { ...open, load: () => import('@/features/accounts/login/LoginPage') },
  '/login/forgotten': { ...open, load: () => import('@/features/accounts/login/ForgottenPage') },
  '/login/reset': { ...open, load: () => import('@/features/accounts/login/NewPasswordPage') },
  '/login/invitation': { ...open, load: () => import('@/features/accounts/login/NewPasswordPage') },
  '/login/verify': { ...open, load: () => import('@/features/accounts/login/VerifyPage') },
  '/login/email': { ...open, load: () => import('@/features/accounts/login/EmailChangePage') },
  '/login/oauth2': { ...open, load: () => import('@/features/accounts/login/ProviderReturnPage') },
  '/account': { ...staff, load: () => import('@/features/accounts/own/AccountPage') },
  '/team': { ...staff, roles: OWNERS, load: () => import('@/features/accounts/team/TeamPage') },
  // No guard: the page has its own sign-in, and an admin need not be staff.
  '/system': { layout: 'default', load: () => import('@/features/system/SystemPage') },
  '/system/reset': { ...open, load: () => import('@/features/system/AdminResetPage') },
  '/documentation': {
    forGuests: true,
    layout: 'default',
    load: () => import('@/features/documentation/DocumentationPage'),
  },
  ...GUIDE_ROUTES,
};
