const EXTENSION =
  /(\d[\d ()./-]{5,}?)[ ,;(]*(?:ext(?:ension|n)?|x|#|dw|durchwahl|app|poste)[ .:=]*\d{1,6}\)?(?= |$)/i;

/** `030 123456 ext. 12` becomes `030 123456`. */
export const withoutExtension = (text: string): string => text.replace(EXTENSION, '$1');

/** What a link dials. An extension, or the zero in `+49 (0)30`, would make it another number. */
export const dialled = (phone: string): string => withoutExtension(phone).replace(/\(0\)|[^\d+]/g, '');
