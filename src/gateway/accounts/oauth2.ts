import type PocketBase from 'pocketbase';
import { BaseAuthStore, ClientResponseError } from 'pocketbase';
import { createClient, failureWith } from '@/gateway/client';
import { OAUTH2_RETURN_PAGE } from '@/protocol/accounts';
import { MESSAGES } from '@/protocol/messages';

const PENDING_KEY = 'oauth2-sign-in';
const POPUP_ATTEMPT = 'popup';
const OWN_MESSAGES = [MESSAGES.oauthStateMismatch, MESSAGES.oauthRedirect, MESSAGES.oauthProvider];

/** The server takes a newcomer's name and address from the provider alone. */
const CREATE_DATA = {};

/** What has to outlive the visit to the provider. */
interface Pending {
  provider: string;
  state: string;
  codeVerifier: string;
  returnTo: string;
}

/** A popup from an installed app opens in another browser on iOS, and the app is frozen meanwhile. */
const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches;

const returnUrl = (): string => location.origin + OAUTH2_RETURN_PAGE;

/** The SDK says what went wrong with a popup only in `originalError`. */
function inOwnWords(error: unknown): unknown {
  const cause = error instanceof ClientResponseError ? (error.originalError as Error | null) : null;
  const message = OWN_MESSAGES.find((known) => cause?.message?.startsWith(known));
  return message ? failureWith(message) : error;
}

/** Signing in through a provider. */
export class ProviderSignIn {
  protected readonly client: PocketBase;
  private readonly popupClient: PocketBase;

  constructor(client: PocketBase) {
    this.client = client;
    // Our opener policy cuts the popup off once it leaves, so nobody sees it being closed. Instead the next
    // attempt cancels this one, which only a client that cancels by key can do.
    this.popupClient = createClient(client.baseURL, new BaseAuthStore()).autoCancellation(true);
  }

  /** Links the provider instead when someone is signed in. After a redirect, the app goes on to `returnTo`. */
  signInWith({ provider, returnTo }: { provider: string; returnTo: string }): Promise<void> {
    // Opened before the server is asked, or the browser would block it. If it does anyway, we redirect.
    const popup = isInstalled() ? null : window.open('', '_blank', 'popup,width=560,height=720');
    return popup ? this.byPopup(provider, popup) : this.byRedirect(provider, returnTo);
  }

  /** Takes the query that the provider sent the browser back with, and gives that `returnTo`. */
  async finishRedirect(query: string): Promise<string> {
    const pending = JSON.parse(sessionStorage.getItem(PENDING_KEY) ?? 'null') as Pending | null;
    sessionStorage.removeItem(PENDING_KEY);
    const { state, code, error } = Object.fromEntries(new URLSearchParams(query));
    if (!pending) throw failureWith(MESSAGES.oauthProvider);
    if (state !== pending.state) throw failureWith(MESSAGES.oauthStateMismatch);
    if (error || !code) throw failureWith(MESSAGES.oauthRedirect);
    await this.client
      .collection('users')
      .authWithOAuth2Code(pending.provider, code, pending.codeVerifier, returnUrl(), CREATE_DATA);
    return pending.returnTo;
  }

  private async byPopup(provider: string, popup: Window): Promise<void> {
    const { authStore } = this.client;
    const { token: startedAs, record: linkedTo } = authStore;
    this.popupClient.authStore.save(startedAs, linkedTo);
    try {
      const { token, record } = await this.popupClient.collection('users').authWithOAuth2({
        provider,
        createData: CREATE_DATA,
        requestKey: POPUP_ATTEMPT,
        urlCallback: (url) => popup.location.replace(url),
      });
      // Someone may have signed in or out while the popup was open.
      if (authStore.record?.id === linkedTo?.id) authStore.save(token, record);
    } catch (error) {
      throw inOwnWords(error);
    } finally {
      popup.close();
    }
  }

  private async byRedirect(provider: string, returnTo: string): Promise<void> {
    const { oauth2 } = await this.client.collection('users').listAuthMethods();
    const offered = oauth2.providers.find(({ name }) => name === provider);
    if (!offered) throw failureWith(MESSAGES.oauthProvider);
    const pending: Pending = { provider, returnTo, state: offered.state, codeVerifier: offered.codeVerifier };
    sessionStorage.setItem(PENDING_KEY, JSON.stringify(pending));
    location.assign(offered.authURL + encodeURIComponent(returnUrl()));
  }
}
