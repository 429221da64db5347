import { serialize } from 'cookie';
import { type AuthRecord, getTokenPayload } from 'pocketbase';
import { AUTH } from '@/protocol/constants';

const KEPT_WHEN_TOO_BIG = ['id', 'email', 'collectionId', 'username', 'verified'];

/** The `pb_auth` cookie for a sign-in; without a token, one that has expired. */
export function authCookie(token: string, record: AuthRecord, secure: boolean): string {
  const expires = new Date(Number(getTokenPayload(token).exp ?? 0) * 1000);
  const withModel = (model: object | null): string =>
    serialize(AUTH.cookieName, token && JSON.stringify({ token, model }), {
      path: '/',
      sameSite: 'strict',
      secure,
      expires,
    });
  // Serialising escapes all but ASCII, so characters are bytes.
  const full = withModel(record);
  if (!record || full.length <= AUTH.cookieLimitBytes) return full;
  return withModel(
    Object.fromEntries(Object.entries(record).filter(([field]) => KEPT_WHEN_TOO_BIG.includes(field))),
  );
}
