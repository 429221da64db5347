import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { unmarshal } = globalThis as unknown as Globals;

const OWNER = '(@request.auth.disabled = false && @request.auth.role = "owner")';
const FIRST_OAUTH2_SIGN_IN = '(@request.context = "oauth2" && @request.body.role:isset = false)';

/** The token follows a `#`, so no browser sends it to a server or a request log. */
const mail = (subject: string, reason: string, action: string, page: string): object => ({
  subject,
  body: [
    `<p>${reason}</p>`,
    `<p><a class="btn" href="{APP_URL}${page}#{TOKEN}" target="_blank" rel="noopener">${action}</a></p>`,
    '<p>If you did not ask for this, ignore this message and nothing will change.</p>',
  ].join('\n'),
});

const resetMail = (account: string, page: string): object =>
  mail(
    `Choose a new password for your ${account}`,
    `Someone asked for a new password for your ${account}. The link works once, for 30 minutes.`,
    'Choose a password',
    page,
  );

function changeUsers(app: App): void {
  const users = app.findCollectionByNameOrId('users');
  // Tablets capitalise the first letter of an address. PocketBase compares as the index does.
  users.removeIndex('idx_email__pb_users_auth_');
  users.addIndex('idx_users_email', true, 'email COLLATE NOCASE', "email != ''");
  // No SVG: it can hold a script.
  unmarshal({ mimeTypes: ['image/jpeg', 'image/png', 'image/webp'] }, users.fields.getByName('avatar') ?? {});
  unmarshal(
    {
      createRule: `${OWNER} || ${FIRST_OAUTH2_SIGN_IN}`,
      resetPasswordTemplate: resetMail('{APP_NAME} account', '/login/reset'),
      verificationTemplate: mail(
        'Verify your address for {APP_NAME}',
        'Please confirm that this address belongs to your {APP_NAME} account.',
        'Verify this address',
        '/login/verify',
      ),
      confirmEmailChangeTemplate: mail(
        'Confirm your new address for {APP_NAME}',
        'Someone asked to move a {APP_NAME} account to this address. The link works once, for 30 minutes.',
        'Use this address',
        '/login/email',
      ),
    },
    users,
  );
  app.save(users);
}

function changeAdmins(app: App): void {
  const admins = app.findCollectionByNameOrId('_superusers');
  unmarshal({ resetPasswordTemplate: resetMail('{APP_NAME} admin sign-in', '/system/reset') }, admins);
  app.save(admins);
}

const limit = (label: string, maxRequests: number, duration: number, audience = ''): object => ({
  label,
  maxRequests,
  duration,
  audience,
});

/** Each counts by address. Nothing that signed-in staff do in their work is limited. */
const RATE_LIMITS = [
  limit('*:auth', 150, 60),
  ...['PasswordReset', 'Verification', 'EmailChange'].flatMap((step) => [
    limit(`*:request${step}`, 20, 60),
    limit(`*:confirm${step}`, 60, 60),
  ]),
  limit('/api/matchdeck/', 300, 10, '@guest'),
  limit('/api/collections/', 300, 10, '@guest'),
];

migrate((app) => {
  changeUsers(app);
  changeAdmins(app);
  const settings = app.settings();
  unmarshal(
    {
      meta: { senderName: 'Matchdeck' },
      smtp: { host: '' },
      backups: { cron: '0 3 * * *', cronMaxKeep: 14 },
      rateLimits: { enabled: true, rules: RATE_LIMITS },
    },
    settings,
  );
  app.save(settings);
});
