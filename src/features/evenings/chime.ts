const NOTES_HZ = [880, 660];
const RING_SECONDS = 1.6;

let audio: AudioContext | undefined;

/** Most browsers stay silent until the page has been tapped once. */
export function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  // A chime that was held back must not ring at the first tap.
  if (audio.state !== 'running') return;
  for (const [place, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + place * 0.35;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
