/** An address may hold a `?`, which would begin the mail's headers. */
export const mailLink = (email: string): string =>
  `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

/** The `(0)` in `+49 (0)30 …` is not dialled. */
export const dialled = (phone: string): string => phone.replace(/\(0\)|[^\d+]/g, '');

export const callLink = (phone: string): string => `tel:${dialled(phone)}`;
