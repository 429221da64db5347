import { dialled } from '@/domain/phone';

/** An address may hold a `?`, which would begin the mail's headers. */
export const mailLink = (email: string): string =>
  `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

export const callLink = (phone: string): string => `tel:${dialled(phone)}`;
