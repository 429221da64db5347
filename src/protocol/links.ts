/** All are POST, so that a link's secret travels only in bodies. */
export const LINK_API = {
  issue: '/api/matchdeck/links/issue',
  mail: '/api/matchdeck/links/mail',
  view: '/api/matchdeck/link/view',
  photo: '/api/matchdeck/link/photo',
  answer: '/api/matchdeck/link/answer',
  feedback: '/api/matchdeck/link/feedback',
} as const;

/** The answer to a secret that is unknown, expired or revoked, which a guest cannot tell apart. */
export const DEAD_LINK_STATUS = 410;

export const JOIN_API = '/api/matchdeck/join';

export const GUEST_BODY_BYTES = 16 * 1024;

export const MOST_WAITING_APPLICATIONS = 1000;
