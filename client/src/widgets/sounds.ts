// How a screen is heard by people who are looking at each other and not at it.

import { EFFECTS } from "../sound/effects";
import { limitedOutput, synthesize, type Note } from "../sound/synthesizer";
import { recall, remember } from "./deviceStorage";

let speaker: AudioContext | undefined;
let output: GainNode | undefined;
let sharesSound = false;
let isRoomMuted = false;
const lastPlayed = new WeakMap<Note[], number>();

/** The same sound twice within this time would only be louder. */
const ECHO_SECONDS = 0.15;

/** Browsers allow neither sound nor vibration until the page has been touched. Returns how to stop waiting. */
export function awaitTouch(): () => void {
  addEventListener("click", wakeSpeaker);
  return () => removeEventListener("click", wakeSpeaker);
}

/** Its state tells whether the browser lets it sound. */
export function wakeSpeaker(): AudioContext {
  chooseAudioSession();
  speaker ??= new AudioContext();
  // Locking a phone suspends it.
  if (speaker.state !== "running") speaker.resume().catch(() => undefined);
  return speaker;
}

export const isMuted = () => recall("muted") === "true";

/** A muted phone still buzzes. */
export function mute(wanted: boolean): void {
  remember("muted", String(wanted));
  chooseAudioSession();
  if (wanted) cutOff();
}

/** The facilitator's switch, which no device can overrule. */
export function muteRoom(wanted: boolean): void {
  isRoomMuted = wanted;
  if (speaker) chooseAudioSession();
  if (wanted) cutOff();
}

function cutOff(): void {
  output?.disconnect();
  output = undefined;
}

/**
 * An iPhone cannot buzz, and its silent switch mutes every kind of sound but playback. Playback stops other apps'
 * sound, so a phone that is muted here does not ask for it, and nor does a remote guest's, which may be in a call.
 */
function chooseAudioSession(): void {
  askForAudioSession(isMuted() || isRoomMuted || sharesSound ? "ambient" : "playback");
}

export function askForAudioSession(type: "ambient" | "playback"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

export function shareSound(wanted: boolean): void {
  sharesSound = wanted;
  if (speaker) chooseAudioSession();
}

export function chime(): void {
  buzz([90, 60, 90]);
  play(EFFECTS.chime);
}

export function playStampSound(): void {
  buzz([140]);
  play(EFFECTS.stamp);
}

export const playDiceSound = () => play(EFFECTS.dice);
export const playMoneySound = (way: "in" | "out") => play(way === "in" ? EFFECTS.moneyIn : EFFECTS.moneyOut);
export const playDepartureSound = () => play(EFFECTS.departure);

function buzz(pattern: number[]): void {
  if (speaker && "vibrate" in navigator) navigator.vibrate(pattern);
}

/** Where notes can be played now. Those given to a suspended speaker would all come out at the next touch. */
export function openOutput(): AudioNode | undefined {
  if (isMuted() || isRoomMuted || speaker?.state !== "running") return undefined;
  return (output ??= limitedOutput(speaker));
}

export function play(notes: Note[]): void {
  const open = openOutput();
  if (!open) return;
  const now = open.context.currentTime;
  if (now - (lastPlayed.get(notes) ?? -Infinity) < ECHO_SECONDS) return;
  lastPlayed.set(notes, now);
  synthesize(notes, open);
}
