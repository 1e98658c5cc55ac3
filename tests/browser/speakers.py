"""A speaker that a test can listen to."""

# It renders what it is given into memory. Like a browser's own, it is suspended until the page is clicked.
RECORDING_SPEAKER = """
window.notesPlayed = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) {
    notesPlayed++;
    start.apply(this, when);
};
window.AudioContext = class extends OfflineAudioContext {
    state = "suspended";
    constructor() {
        super(1, 5 * 44100, 44100);
    }
    async resume() {
        if (window.event?.type !== "click") return;
        window.speaker = this;
        this.state = "running";
        this.dispatchEvent(new Event("statechange"));
    }
    async close() {}
};
"""

PEAK = """async () => (await speaker.startRendering()).getChannelData(0)
    .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)"""
