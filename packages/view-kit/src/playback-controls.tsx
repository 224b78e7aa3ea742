import { useEffect, useState, type ReactNode } from "react";
import "./playback-controls.css";

const SPEEDS = [1, 4, 16];

interface Props {
  position: number;
  last: number;
  /** How long a frame is shown at the lowest speed. */
  frameMs: number;
  label: string;
  onSeek: (position: number) => void;
  children?: ReactNode;
}

export function PlaybackControls({ position, last, frameMs, label, onSeek, children }: Props): ReactNode {
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const [speed, setSpeed] = useState(1);
  const isPlaying = wantsToPlay && position < last;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => onSeek(position + 1), frameMs / speed);
    return () => clearTimeout(timer);
  });

  function toggle(): void {
    if (position === last) onSeek(0);
    setWantsToPlay(!isPlaying);
  }

  function scrub(to: number): void {
    setWantsToPlay(false);
    onSeek(to);
  }

  return (
    <div className="playback-controls">
      <button className="primary" onClick={toggle} disabled={last === 0}>
        {isPlaying ? "Pause" : "Play"}
      </button>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={label}
        max={last}
        value={position}
        onChange={(event) => scrub(event.target.valueAsNumber)}
      />
      <b>{label}</b>
      <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.target.value))}>
        {SPEEDS.map((times) => (
          <option key={times} value={times}>
            {times}×
          </option>
        ))}
      </select>
      {children}
    </div>
  );
}
