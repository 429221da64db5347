// A process of its own, because the library is an ES module and Jest loads only CommonJS.
import { OAuth2Server } from 'oauth2-mock-server';

const provider = new OAuth2Server();
let behaviour = {};

provider.service.on('beforeUserinfo', (reply) => {
  const { email } = behaviour;
  reply.body = { sub: email, email, email_verified: true, name: 'Olga Sample' };
});
provider.service.on('beforeResponse', (reply, { headers, body }) => {
  const basic = atob(headers.authorization?.replace('Basic ', '') ?? '').split(':')[1];
  // PocketBase hands the token on, so a test can read which secret was sent for it.
  reply.body.refresh_token = body.client_secret ?? decodeURIComponent(basic.replaceAll('+', ' '));
});
provider.service.on('beforeAuthorizeRedirect', ({ url }) => {
  for (const [name, value] of Object.entries(behaviour.returnWith ?? {})) url.searchParams.set(name, value);
});
process.on('message', (next) => {
  behaviour = next;
  process.send('ready');
});
process.on('disconnect', () => process.exit());

await provider.issuer.keys.generate('ES256');
await provider.start(0, '127.0.0.1');
process.send(provider.address().port);
