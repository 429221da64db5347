const LONGEST_SIDE = 1600;
const QUALITY = 0.88;

/**
 * Redraws a photo, upright and no larger than a screen needs. That also drops its metadata, which can say
 * where the person lives. Rejects when the file is no image that this browser can read.
 */
export async function scalePhoto(file: File): Promise<File> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  // JPEG has no transparency, and would turn it black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  const type = 'image/jpeg';
  return new File([await canvas.convertToBlob({ type, quality: QUALITY })], 'photo.jpg', { type });
}
